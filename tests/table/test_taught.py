import pytest

from games.errors import DataError
from table.taught import SetFolder, unreadable_sets

NAME = 'Zoë "grün"'
EXAMPLES = {"a": [b"one" * 50], "b": [b"two" * 50]}


@pytest.fixture
def file(data):
    SetFolder(data, "dice").save(NAME, EXAMPLES)
    return next(data.glob("taught/dice/*.json"))


def cut(file, keep=200):
    file.write_bytes(file.read_bytes()[:keep])


def test_a_set_is_named_wherever_it_is_cut_off(file, data):
    whole = file.read_bytes()
    assert unreadable_sets(data) == []
    for keep in range(len(whole)):
        file.write_bytes(whole[:keep])
        name = NAME if keep >= whole.index(b',"examples"') else file.name
        assert [(each.name, each.newer) for each in unreadable_sets(data)] == [(name, False)]


def test_commands_that_ask_for_it_name_it(file, cli):
    cut(file, 0)
    result = cli("scan", "dice", "photo.jpg", "--set", NAME)
    assert result.exit_code == 2
    assert f'"{NAME}" is damaged' in result.stderr


def test_the_doctor_and_the_list_of_sets_name_it(file, cli):
    cut(file)
    storage = next(each for each in cli("doctor", "--json").objects if each["check"] == "storage")
    assert (storage["ok"], NAME in storage["detail"]) == (False, True)
    assert f"{NAME} (unreadable)" in cli("scan", "dice", "photo.jpg", "--set", "typo").stderr


def test_a_newer_set_is_not_called_damaged(file, data):
    file.write_text(file.read_text().replace('"version":1', '"version":99'))
    with pytest.raises(DataError, match="newer Tableside"):
        SetFolder(data, "dice").load(NAME)


def test_teaching_it_again_keeps_what_was_left(file, data):
    cut(file)
    left = file.read_bytes()
    SetFolder(data, "dice").save(NAME, EXAMPLES)
    assert file.with_suffix(".damaged-1").read_bytes() == left
    assert SetFolder(data, "dice").load(NAME) == EXAMPLES
    assert unreadable_sets(data) == []
