import os

import pygame
import pytest
from pygame.event import Event

from display import window as window_module
from display.window import Glass, has_display, open_fullscreen
from table.inputs import Finger


def new_glass(rotation=0, size=(72, 128)):
    window = pygame.Surface(size, 0, 32)
    return window, Glass(window, window.get_rect(), rotation)


def finger(kind, x=0.5, y=0.5, which=1):
    return Event(kind, x=x, y=y, finger_id=which)


@pytest.mark.parametrize("upside_down", [False, True])
@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_touch_lands_on_what_is_drawn_under_it(rotation, upside_down):
    window, glass = new_glass(rotation)
    glass.upside_down = upside_down
    width, height = glass.upright.get_size()
    glass.upright.set_at((10, 20), "red")
    glass.show()
    [(x, y)] = [(x, y) for x in range(72) for y in range(128) if window.get_at((x, y)).r]
    touch = glass.touch_from(finger(pygame.FINGERDOWN, (x + 0.5) / 72, (y + 0.5) / 128))
    assert (touch.x * width, touch.y * height) == pytest.approx((10.5, 20.5))
    corner = {0: (0, 0), 90: (1, 0), 180: (1, 1), 270: (0, 1)}[(rotation + 180 * upside_down) % 360]
    assert (x > 36, y > 64) == corner


def test_a_tap_is_one_touch_though_sdl_repeats_it_as_a_click():
    _window, glass = new_glass()
    events = [
        Event(pygame.MOUSEMOTION, pos=(9, 9), buttons=(0, 0, 0), touch=True),
        Event(pygame.MOUSEBUTTONDOWN, pos=(9, 9), button=1, touch=True),
        finger(pygame.FINGERDOWN),
        Event(pygame.MOUSEBUTTONUP, pos=(9, 9), button=1, touch=True),
        finger(pygame.FINGERUP),
    ]
    touches = filter(None, map(glass.touch_from, events))
    assert [touch.finger for touch in touches] == [Finger.DOWN, Finger.UP]


def test_a_mouse_works_by_its_left_button_only():
    _window, glass = new_glass()
    assert glass.touch_from(Event(pygame.MOUSEBUTTONDOWN, pos=(36, 32), button=1)).y == 0.25
    assert not glass.touch_from(Event(pygame.MOUSEBUTTONDOWN, pos=(36, 32), button=4))


def test_a_resting_palm_does_not_block_a_finger():
    _window, glass = new_glass()
    glass.touch_from(finger(pygame.FINGERDOWN, which=1))
    assert glass.touch_from(finger(pygame.FINGERDOWN, which=2))
    assert not glass.touch_from(finger(pygame.FINGERUP, which=1))
    assert glass.touch_from(finger(pygame.FINGERUP, which=2))


@pytest.mark.parametrize(("panel", "upright"), [((720, 1280), (1280, 720)), ((800, 480),) * 2])
def test_both_official_displays_come_up_in_landscape(monkeypatch, panel, upright):
    pygame.display.init()
    monkeypatch.setattr(pygame.display, "set_mode", lambda *_mode: pygame.Surface(panel, 0, 32))
    assert open_fullscreen(None).upright.get_size() == upright


def test_a_driver_that_shows_nothing_is_no_display():
    assert not has_display()


@pytest.mark.parametrize(("desktop", "driver"), [({}, "kmsdrm"), ({"DISPLAY": ":0"}, None)])
def test_a_pi_without_a_desktop_asks_for_kmsdrm(monkeypatch, desktop, driver):
    def refuse():
        raise pygame.error("not available")

    monkeypatch.setattr(os, "environ", dict(desktop))
    monkeypatch.setattr(pygame.display, "init", refuse)
    assert not has_display(on_a_pi=True)
    assert os.environ.get("SDL_VIDEODRIVER") == driver


ON, OFF = "connected", "disconnected"


@pytest.mark.parametrize(
    ("connectors", "environment", "card"),
    [
        ({"card0-DSI-1": ON, "card2-HDMI-A-1": OFF, "card2-HDMI-A-2": OFF}, {}, "0"),
        ({"card1-HDMI-A-1": ON, "card2-DSI-2": ON}, {}, "2"),
        ({"card0-DSI-1": OFF, "card1-HDMI-A-1": OFF, "card1-HDMI-A-2": ON}, {}, "1"),
        ({"card0-Writeback-1": ON, "card1-DSI-1": None, "card10-Virtual-1": ON}, {}, "10"),
        ({"card0-Composite-1": "unknown", "card1-HDMI-A-1": OFF}, {}, None),
        ({}, {}, None),
        ({"card1-DSI-1": ON}, {"SDL_KMSDRM_DEVICE_INDEX": "0"}, "0"),
        ({"card1-DSI-1": ON}, {"SDL_KMSDRM_DEVICE_INDEX": ""}, "1"),
        ({"card1-DSI-1": ON}, {"SDL_VIDEODRIVER": "KMSDRM"}, "1"),
        ({"card1-DSI-1": ON}, {"WAYLAND_DISPLAY": "wayland-0"}, None),
    ],
)
def test_sdl_starts_on_the_connected_card(monkeypatch, tmp_path, connectors, environment, card):
    for name, status in connectors.items():
        (tmp_path / name.split("-")[0]).mkdir(exist_ok=True)
        (tmp_path / name).mkdir()
        if status:
            (tmp_path / name / "status").write_text(f"{status}\n")
    chosen = []

    def start():
        chosen.append(os.environ.get("SDL_KMSDRM_DEVICE_INDEX"))
        raise pygame.error("not available")

    monkeypatch.setattr(window_module, "CONNECTORS", tmp_path)
    monkeypatch.setattr(os, "environ", dict(environment))
    monkeypatch.setattr(pygame.display, "init", start)
    has_display(on_a_pi=True)
    assert chosen == [card]
