// Everything in its place, with what the camera sees. For looking at, not for printing.
include <sizes.scad>
use <hourglass.scad>
use <panel.scad>
use <stand.scad>
use <tray.scad>

color("slategray") translate([-mat.x / 2, -mat.y / 2, -1]) cube([mat.x, mat.y, 1]);
translate([tray_corner.x - mat.x / 2, mat.y / 2 - tray_corner.y - tray_floor.y, 0]) {
    color("sienna") tray();
    color("seagreen") cube([tray_floor.x, tray_floor.y, 0.5]);
    for (place = [[40, 60, 20], [95, 90, 55], [60, 150, 80]])
        color("ivory") translate([place.x, place.y, 0]) rotate(place.z) cube(die);
}
stand();
color("steelblue") translate([-100, -mat.y / 2 - 125, 0]) panel();
color("goldenrod") translate([mat.x / 2 + 60, 60, 0]) {
    hourglass_foot();
    translate([0, 2, grains * 11 + 28]) rotate([90, 0, 0]) hourglass_face();
}
for (x = [-1, 1], y = [-1, 1]) color("gold") hull() {
    translate([0, 0, camera_height]) cube(1);
    translate([x * mat.x / 2, y * mat.y / 2, 0]) cube(1);
}
