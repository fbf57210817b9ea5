"""Puts each fault of a part into the log, once, and then its end."""

import logging
from collections.abc import Mapping

from games.text import Text
from table.inputs import Part

log = logging.getLogger(__name__)


class Journal:
    def __init__(self) -> None:
        self._logged: dict[Part, set[str]] = {}
        """Since each part last worked. Retries may fail in several ways by turns."""

    def follow(self, troubles: Mapping[Part, Text]) -> None:
        for part in [part for part in self._logged if part not in troubles]:
            del self._logged[part]
            log.warning("%s: The fault is over.", part.value)
        for part, trouble in troubles.items():
            logged = self._logged.setdefault(part, set())
            if (words := str(trouble)) not in logged:
                logged.add(words)
                log.error("%s: %s", part.value, words)
