"""The one pin map. Numbers are BCM GPIO numbers."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from table.inputs import PLAYER_BUTTONS, Button

Gpio = Annotated[int, Field(strict=True, ge=0, le=27)]
Four = tuple[Gpio, Gpio, Gpio, Gpio]


class PinMap(BaseModel):
    """Outputs sit on 9 to 27, which are pulled low at boot, so nothing glows or sounds early."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    player_buttons: Four = (4, 5, 6, 7)
    go: Gpio = 8
    stop: Gpio = 9
    back: Gpio = 10
    player_leds: Four = (16, 17, 18, 19)
    upper_sand: tuple[Gpio, ...] = (20, 21, 22, 23, 24)
    lower_sand: tuple[Gpio, ...] = (25, 26, 27, 11, 13)
    """Both halves of the hourglass are listed from the top down."""
    buzzer: Gpio = 12

    @property
    def buttons(self) -> dict[Button, int]:
        players = dict(zip(PLAYER_BUTTONS, self.player_buttons, strict=True))
        return {**players, Button.GO: self.go, Button.STOP: self.stop, Button.BACK: self.back}

    @property
    def outputs(self) -> tuple[int, ...]:
        return (*self.player_leds, *self.upper_sand, *self.lower_sand, self.buzzer)

    @model_validator(mode="after")
    def _check(self) -> Self:
        used = [*self.buttons.values(), *self.outputs]
        for pin in used:
            if used.count(pin) > 1:
                raise ValueError(f"GPIO {pin} is used twice")
        if len(self.upper_sand) != len(self.lower_sand):
            raise ValueError("both halves of the hourglass need the same number of LEDs")
        return self
