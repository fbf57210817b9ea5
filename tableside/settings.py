"""settings.toml: what the maker decides about the box. Players choose the rest on screen."""

import os
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any, Literal

from platformdirs import user_data_path
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from firmware.pins import PinMap
from games.errors import DataError, Refused, explain
from games.records import take_version, without_repeats
from games.rules import Typed
from games.text import Text, _
from tableside.textfiles import read_text

FILE_NAME = "settings.toml"
VERSION = 1
_MOST_BYTES = 1_000_000
_QUOTED_OR_HARD_SPACE = re.compile("(\"[^\"\n]*\"|'[^'\n]*')|\N{NO-BREAK SPACE}")


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class ScreenSettings(_Section):
    rotation: Literal[0, 90, 180, 270] | None = None
    language: Annotated[Literal["en", "de"], Typed] = "en"


class CameraSettings(_Section):
    source: str = "auto"
    mains_hz: Literal[50, 60] = 50


class PanelSettings(_Section):
    backend: Annotated[Literal["lgpio", "rpigpio", "none"], Typed] = "lgpio"


def _device(name: str) -> str:
    """ALSA's own names are case-sensitive."""
    word = name.strip().lower()
    return word if word in ("auto", "default") else name.strip()


class SpeechSettings(_Section):
    device: Annotated[str, Field(pattern=r"^[ -~]{1,200}$"), AfterValidator(_device)] = "auto"


class Settings(_Section):
    screen: ScreenSettings = ScreenSettings()
    camera: CameraSettings = CameraSettings()
    panel: PanelSettings = PanelSettings()
    speech: SpeechSettings = SpeechSettings()
    pins: PinMap = PinMap()


# For when the wiring is in doubt: default pins could drive an output into a closed button.
_NO_PANEL = PanelSettings(backend="none")


def data_folder() -> Path:
    named = os.environ.get("TABLESIDE_DATA")
    return Path(named).expanduser().absolute() if named else user_data_path("tableside")


def load_settings(folder: Path) -> tuple[Settings, Text | None]:
    """The settings, and what is wrong with the file. A section that is wrong gets its defaults."""
    path = folder / FILE_NAME
    try:
        sections = _read(path) if os.path.lexists(path) else {}
    except Refused as refusal:
        return Settings(panel=_NO_PANEL), _in_file(refusal.reason)
    wrong = {}
    for name, section in sections.items():
        try:
            Settings.model_validate({name: section})
        except ValidationError as error:
            wrong[name] = _in_file(explain(error))
    usable = {name: section for name, section in sections.items() if name not in wrong}
    if wrong.keys() - {"screen", "camera", "speech"}:
        usable["panel"] = _NO_PANEL
    return Settings.model_validate(usable), next(iter(wrong.values()), None)


def _in_file(reason: Text) -> Text:
    return _("{file}: {reason}", file=FILE_NAME, reason=reason)


def _read(path: Path) -> dict[str, Any]:
    try:
        sections = _lower_keys(tomllib.loads(_plain(read_text(path, _MOST_BYTES))))
    except (ValueError, RecursionError) as error:
        raise DataError(_("This is not TOML: {detail}.", detail=str(error)[:80])) from None
    if take_version(sections) > VERSION:
        raise DataError(_("The file is from a newer Tableside."))
    return sections


def _plain(text: str) -> str:
    """Without the line ends of other systems, and the no-break spaces of a copied web page."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n")
    return _QUOTED_OR_HARD_SPACE.sub(lambda found: found[1] or " ", lines)


def _lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    return without_repeats(
        [
            (
                key.lower().replace("-", "_"),
                _lower_keys(value) if isinstance(value, dict) else value,
            )
            for key, value in table.items()
        ]
    )
