import pytest

from display.screens.play import PlayScreen
from games.records import replay
from games.registry import game_names
from tableside.commands import demo
from tableside.editions import all_editions
from tests.checked_rig import CheckedRig


def test_every_game_is_on_the_shelf():
    assert sorted(all_editions()) == game_names()


@pytest.mark.parametrize("game", game_names())
def test_the_demo_plays_to_the_end_and_its_record_is_the_stored_game(
    game, cli, tmp_path, monkeypatch
):
    rigs = []
    monkeypatch.setattr(demo, "Rig", lambda *a, **k: rigs.append(CheckedRig(*a, **k)) or rigs[0])
    record, shots = tmp_path / "game.jsonl", tmp_path / "shots"
    options = ["--record", record, "--shots", shots, "--lang", "de", "--save", "--json"]
    summary = cli("demo", game, "--seed", 1, *options).objects[-1]

    assert summary["over"]
    assert summary["camera_reads"] > 0
    assert summary["camera_wrong"] == 0
    assert rigs[0].screen(PlayScreen).host.view.over
    text = record.read_text(encoding="utf-8")
    assert list(replay(text).state.winners) == summary["winners"]
    assert '"private"' not in text
    assert cli("export", "last").stdout == text
    assert len(list(shots.glob("*.png"))) >= 4
