"""The catalogues in locale/, read as they are: there is no compile step to forget."""

import io
from functools import cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

LANGUAGES = {"en": "English", "de": "Deutsch"}


@cache
def translations(language: str) -> NullTranslations:
    merged = NullTranslations()
    if language == "en":
        return merged
    from babel.messages import mofile, pofile

    for path in sorted((files("display") / "locale" / language).iterdir(), key=str):
        if path.name.endswith(".po"):
            compiled = io.BytesIO()
            with path.open("rb") as source:
                mofile.write_mo(compiled, pofile.read_po(source, locale=language))
            merged.add_fallback(GNUTranslations(io.BytesIO(compiled.getvalue())))
    return merged
