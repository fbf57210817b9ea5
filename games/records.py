"""Game records: JSON Lines whose first line is the set-up, and each later one a move."""

import json
from collections.abc import Iterable
from typing import Any, TypeVar

from pydantic import PositiveInt, ValidationError

from games.errors import Refused, RuleError
from games.errors import explain as explain
from games.match import Match
from games.registry import rules_for
from games.rules import Line, Move, Rules, Setup
from games.text import Text, _

VERSION = 1
"""A record without a "version" key has this one."""
LONGEST_LINE = 20_000
MOST_LINES = 20_000
DEEPEST_NESTING = 8

LineT = TypeVar("LineT", bound=Line)


class BadRecord(Exception):
    def __init__(self, line: int, reason: Text) -> None:
        super().__init__(line, reason)
        self.line = line
        self.reason = reason


def replay(text: str) -> Match[Any]:
    """The match that a record describes. Raises BadRecord at the first line that is wrong."""
    match: Match[Any] | None = None
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if len(lines) > MOST_LINES:
        raise BadRecord(MOST_LINES + 1, _("A record has at most {n} lines.", n=MOST_LINES))
    for number, line in enumerate(lines, 1):
        content = line.lstrip("\ufeff").strip()
        if not content:
            continue
        try:
            fields = _parse(content)
            match = match.play(read_move(match.rules, fields)) if match else start_match(fields)
        except Refused as refusal:
            raise BadRecord(number, refusal.reason) from None
    if match is None:
        raise BadRecord(1, _("The file is empty. A record starts with a line that names the game."))
    return match


def start_match(fields: dict[str, Any]) -> Match[Any]:
    fields = _lower_keys(fields)
    if take_version(fields) > VERSION:
        raise RuleError(_("This record is in a newer format. Update Tableside to read it."))
    name = fields.get("game")
    if not isinstance(name, str):
        raise RuleError(_('The first line must name the "game" and its "players".'))
    rules = rules_for(name.strip().lower())
    if fields.get("options") in ({}, None):
        fields.pop("options", None)
    return Match.start(rules, _validate(rules.setup_type, fields))


class _Versioned(Line):
    version: PositiveInt


def take_version(fields: dict[str, Any]) -> int:
    """Removes the optional "version" key. Raises RuleError if it holds no version number."""
    return _validate(_Versioned, {"version": fields.pop("version", 1)}).version


def read_move(rules: Rules[Any, Any], fields: dict[str, Any]) -> Move:
    fields = _lower_keys(fields)
    types = {move_type.model_fields["do"].default: move_type for move_type in rules.move_types}
    name = str(fields.get("do")).strip().lower()
    if name not in types:
        raise RuleError(_('A move needs "do", set to one of: {moves}.', moves=list(types)))
    return _validate(types[name], {**fields, "do": name})


def as_fields(line: Setup | Move) -> dict[str, Any]:
    """A line as JSON values, without the optional keys that are null."""
    optional = type(line).model_fields
    unset = {name for name, value in line if value is None and not optional[name].is_required()}
    return line.model_dump(mode="json", by_alias=True, exclude=unset)


def as_text(lines: Iterable[Setup | Move]) -> str:
    return "".join(json.dumps(as_fields(line), ensure_ascii=False) + "\n" for line in lines)


def _parse(line: str) -> dict[str, Any]:
    if len(line) > LONGEST_LINE:
        raise RuleError(_("A line has at most {n} characters.", n=LONGEST_LINE))
    too_deep = RuleError(_("A line is nested at most {n} levels deep.", n=DEEPEST_NESTING))
    try:
        fields = json.loads(line, object_pairs_hook=without_repeats)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise RuleError(_not_json(line, error)) from None
    if not isinstance(fields, dict):
        raise RuleError(_("Each line must be one JSON object, in curly brackets."))
    if _nested_beyond(fields, DEEPEST_NESTING):
        raise too_deep
    return fields


def _not_json(line: str, error: ValueError) -> Text:
    if not isinstance(error, json.JSONDecodeError):
        return _("A number in this line is too long.")
    if line[error.pos : error.pos + 1] in ("\u201c", "\u201d", "\u201e", "'"):
        return _('JSON needs straight double quotes (") at column {n}.', n=error.colno)
    if line.startswith("["):
        return _("Each line must be one JSON object, in curly brackets.")
    if line.startswith("{") and not line.endswith(("}", "},", "]")):
        return _("The line is cut off. Each move must stand whole on one line.")
    return _("This is not JSON: {detail} (column {n}).", detail=error.msg, n=error.colno)


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise RuleError(_('"{key}" is given twice.', key=key[:40]))
        fields[key] = value
    return fields


def _lower_keys(fields: dict[str, Any]) -> dict[str, Any]:
    return without_repeats(
        [
            (key.strip().lower(), _lower_keys(value) if isinstance(value, dict) else value)
            for key, value in fields.items()
        ]
    )


def _nested_beyond(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_nested_beyond(item, levels - 1) for item in items)


def _validate(line_type: type[LineT], fields: dict[str, Any]) -> LineT:
    try:
        return line_type.model_validate(fields)
    except ValidationError as error:
        raise RuleError(explain(error)) from None
