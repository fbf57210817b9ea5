from games.text import _, ngettext


def test_a_name_is_never_read_as_a_template():
    inner = _("{name} wins!", name="{0} {name.__class__} %s")
    assert str(_("{file}: {reason}", file="f", reason=inner)) == "f: {0} {name.__class__} %s wins!"


def test_a_count_chooses_the_form():
    assert [str(ngettext("{n} safe", "{n} safes", n)) for n in (1, 2)] == ["1 safe", "2 safes"]
