"""The one pin map. Numbers are BCM GPIO numbers."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from table.inputs import PLAYER_BUTTONS, Button

Gpio = Annotated[int, Field(strict=True, ge=0, le=27)]
Four = tuple[Gpio, Gpio, Gpio, Gpio]

RESERVED = {
    0: "a HAT's EEPROM",
    1: "a HAT's EEPROM",
    2: "I2C",
    3: "I2C",
    14: "the serial console",
    15: "the serial console",
}
FIRST_OUTPUT = 9
PIN_MA, TOTAL_MA = 8, 50
"""The most that a Pi 4 drives on one pin, and on all together."""
BUZZER_MA = 1.2
"""Into its transistor's base."""
BUTTON_MA = 0.1
"""Through the pull-up of a button that is held."""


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
    led_ma: Annotated[float, Field(strict=True, gt=0, le=PIN_MA)] = 4
    """What one LED draws through its resistor."""

    @property
    def buttons(self) -> dict[Button, int]:
        players = dict(zip(PLAYER_BUTTONS, self.player_buttons, strict=True))
        return {**players, Button.GO: self.go, Button.STOP: self.stop, Button.BACK: self.back}

    @property
    def outputs(self) -> tuple[int, ...]:
        return (*self.player_leds, *self.upper_sand, *self.lower_sand, self.buzzer)

    @property
    def peak_ma(self) -> float:
        """With every player lit, the buzzer on and all buttons held. Half the sand is dark."""
        lit = len(self.player_leds) + len(self.upper_sand)
        return lit * self.led_ma + BUZZER_MA + len(self.buttons) * BUTTON_MA

    @model_validator(mode="after")
    def _check(self) -> Self:
        used = [*self.buttons.values(), *self.outputs]
        for pin in used:
            if used.count(pin) > 1:
                raise ValueError(f"GPIO {pin} is used twice")
            if pin in RESERVED:
                raise ValueError(f"GPIO {pin} is reserved for {RESERVED[pin]}")
        if (pin := min(self.outputs)) < FIRST_OUTPUT:
            raise ValueError(f"GPIO {pin} is high at boot; outputs go on {FIRST_OUTPUT} to 27")
        if len(self.upper_sand) != len(self.lower_sand):
            raise ValueError("both halves of the hourglass need the same number of LEDs")
        if self.peak_ma > TOTAL_MA:
            raise ValueError(
                f"the pins would draw {self.peak_ma:.1f} mA, and {TOTAL_MA} is the most"
            )
        return self
