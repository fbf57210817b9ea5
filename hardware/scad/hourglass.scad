// The hourglass's face for 5 mm LEDs, and the foot that it slots into. Print both as they lie.
include <sizes.scad>

led_hole = 5.2;
pitch = 11;
thick = 4;
half = grains * pitch + 10;
width = 70;

module hourglass_face() difference() {
    translate([-width / 2, -half - 16, 0]) cube([width, 2 * half + 24, thick]);
    for (side = [-1, 1]) {
        translate([0, 0, thick - 1.2]) linear_extrude(2)
            polygon([[-4, -side], [4, -side], [27, side * half], [-27, side * half]]);
        for (grain = [1 : grains])
            translate([0, side * (grain * pitch - 3), -1])
                cylinder(d = led_hole, h = thick + 2, $fn = 32);
    }
}

module hourglass_foot() difference() {
    translate([-width / 2 - 4, -25, 0]) cube([width + 8, 50, 10]);
    translate([-width / 2 - 0.2, -thick / 2 - 0.2, 2]) cube([width + 0.4, thick + 0.4, 10]);
}

hourglass_face();
translate([width + 15, 0, 0]) hourglass_foot();
