"""How a table plays a game. The answers are stored as words, and read into a typed class."""

from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, PlainValidator, ValidationError

from coach.base import Strength
from games.errors import DataError
from games.text import _

CAMERA, _BOT = "camera:", "bot-"


class _Source(str):
    """Where pieces come from: taps, the device, or CAMERA and the name of the set that it reads."""

    @property
    def camera_set(self) -> str | None:
        return self.removeprefix(CAMERA) if self.startswith(CAMERA) else None


Source = Annotated[_Source, PlainValidator(_Source)]
BY_HAND, BY_DEVICE = _Source("tap"), _Source("device")


class Choices(BaseModel):
    """A game adds a field for each of its questions: `level: Literal["easy", "hard"] = "easy"`."""

    model_config = ConfigDict(frozen=True, defer_build=True)
    bots: Mapping[int, Strength]
    dice: Source = BY_HAND

    @classmethod
    def read(cls, answers: Mapping[str, str]) -> Self:
        bots = {key[len(_BOT) :]: word for key, word in answers.items() if key.startswith(_BOT)}
        try:
            return cls.model_validate({**answers, "bots": bots})
        except ValidationError as error:
            name = error.errors()[0]["loc"][0]
            raise DataError(_('That game has an unknown choice for "{name}".', name=name)) from None


def bot_answers(strengths: Mapping[int, Strength]) -> dict[str, str]:
    return {f"{_BOT}{seat}": strength.value for seat, strength in strengths.items()}
