// The dice tray's wall. It stands on the mat's green field, or on felt.
// It is as high as a die, so it hides no die's top from a camera that is off to one side.
include <sizes.scad>

// For a bed under 240 mm: print this twice, and glue the halves together.
half = false;

module tray() linear_extrude(die) difference() {
    offset(tray_wall, $fn = 48) square(tray_floor);
    // Round corners keep dice from wedging.
    offset(10, $fn = 48) offset(-10) square(tray_floor);
}

intersection() {
    tray();
    if (half) cube([1000, tray_floor.y, 100], center = true);
}
