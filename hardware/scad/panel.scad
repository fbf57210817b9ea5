// The button panel: an open-bottomed box. Print it face down.
include <sizes.scad>

button_hole = 24.4;
size = [200, 100, 45];
wall = 2.4;
// Snap-in buttons grip a plate of 2 to 3 mm.
plate = 2.6;

module button(label) {
    cylinder(d = button_hole, h = 3 * plate, center = true, $fn = 64);
    translate([0, -21, -0.6]) linear_extrude(1)
        text(label, size = 6, halign = "center", valign = "center");
}

module rounded(inset, height) {
    linear_extrude(height) translate([8, 8]) offset(8 - inset, $fn = 32)
        square([size.x - 16, size.y - 16]);
}

module panel() difference() {
    rounded(0, size.z);
    translate([0, 0, -1]) rounded(wall, size.z - plate + 1);
    translate([0, 0, size.z]) {
        for (seat = [1 : players])
            translate([size.x * (seat - 0.5) / players, 80]) button(str(seat));
        for (control = [[0, "BACK"], [1, "STOP"], [2, "GO"]])
            translate([50 + 50 * control[0], 34]) button(control[1]);
        // For the buzzer, which is glued behind them.
        for (angle = [0 : 60 : 300])
            translate([18, 34]) rotate(angle) translate([4, 0])
                cylinder(d = 2, h = 3 * plate, center = true, $fn = 16);
    }
    // For a 40-way ribbon.
    translate([size.x / 2 - 28, size.y - 2 * wall, -1]) cube([56, 3 * wall, 5]);
}

translate([0, size.y, size.z]) rotate([180, 0, 0]) panel();
