// The camera stand: three printed parts on two lengths of 20 mm square aluminium tube.
// Each socket has a hole for a 3 mm self-tapping screw, which clamps the tube.
include <sizes.scad>

tube = 20;
bore = tube + 0.4;
wall = 4;
socket = bore + 2 * wall;
// From the post's middle to the lens. No Camera Module at its height sees the post from here.
reach = mat.y / 2 + 70;
// The lens's front is about this far below the arm's middle.
drop = socket / 2 + 3 + 12;

module sleeve(length, floor = 0) difference() {
    translate([-socket / 2, -socket / 2, 0]) cube([socket, socket, length]);
    translate([-bore / 2, -bore / 2, floor ? floor : -1]) cube([bore, bore, length + 2]);
    translate([0, 0, length - 10]) rotate([0, 90, 0]) cylinder(d = 2.6, h = socket, $fn = 16);
}

// Screw it to the board under the mat, or clamp it to the table.
module foot() {
    sleeve(60, wall);
    difference() {
        translate([-60, -40, 0]) cube([120, 80, wall]);
        for (x = [-48, 48], y = [-28, 28]) translate([x, y, -1]) cylinder(d = 4.4, h = 9, $fn = 24);
    }
    for (angle = [90, 180, 270]) rotate(angle) translate([socket / 2 - 1, 2, 0]) rotate([90, 0, 0])
        linear_extrude(4) polygon([[0, 0], [25, 0], [0, 45]]);
}

// It slides on the post, which sets the height.
module elbow() {
    sleeve(50);
    translate([0, -bore / 2, socket / 2]) rotate([90, 0, 0]) sleeve(45, wall);
}

// It slides on the arm. The camera's holes are 21 by 12.5 mm apart, for M2 screws.
module carriage() difference() {
    union() {
        translate([0, 20, 0]) rotate([90, 0, 0]) sleeve(40);
        for (x = [-10.5, 10.5], y = [0, -12.5])
            translate([x, y, -socket / 2 - 3]) cylinder(d = 4.4, h = 4, $fn = 24);
    }
    for (x = [-10.5, 10.5], y = [0, -12.5])
        translate([x, y, -socket / 2 - 4]) cylinder(d = 1.7, h = 7.5, $fn = 16);
}

// With the lens over the origin.
module stand() {
    arm = camera_height + drop;
    translate([0, reach, 0]) {
        color("orange") foot();
        color("silver") translate([-tube / 2, -tube / 2, wall]) cube([tube, tube, 500]);
        translate([0, 0, arm - socket / 2]) color("orange") elbow();
        color("silver") translate([-tube / 2, -socket / 2 - 250, arm - tube / 2])
            cube([tube, 250, tube]);
    }
    translate([0, 0, arm]) color("orange") carriage();
    color("green") translate([-12.5, -14.5, camera_height + 10]) cube([25, 24, 2]);
    color("black") translate([0, 0, camera_height]) cylinder(d = 9, h = 10);
}

foot();
translate([100, 20, 0]) elbow();
translate([150, 0, 20]) rotate([-90, 0, 0]) carriage();
