// Made by `python -m hardware`. Millimetres.
camera_height = 400.0;
mat = [520, 292.5];
tray_corner = [22, 36];
tray_floor = [150, 220];
tray_wall = 7.0;
die = 16.0;
players = 4;
grains = 5;
