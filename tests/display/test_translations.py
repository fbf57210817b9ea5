import re

from display.language import translations
from games.text import _, ngettext
from scripts import messages


def placeholders(message):
    return set(re.findall(r"{[^}]*}", message if isinstance(message, str) else " ".join(message)))


def test_every_message_is_translated_with_its_values_and_none_is_left_over():
    source = messages.in_source([messages.ROOT / package for package in messages.PACKAGES])
    german = messages.translated("de")
    assert [message for message in source if not german.get(message)] == []
    assert [message for message in german if message not in source] == []
    for message, translation in german.items():
        assert placeholders(message) == placeholders(translation)
        assert all(translation)


def test_german_has_umlauts_and_plurals():
    german = translations("de")
    assert _("Dice").render(german) == "Würfel"
    assert ngettext("{n} safe", "{n} safes", 2).render(german) == "2 Tresore"
