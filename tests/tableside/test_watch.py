import cv2
import pytest

from games.errors import DataError
from kits.dice.tray import LyingDie
from kits.tabletop import Tabletop


@pytest.fixture
def video(tmp_path):
    """Two dice lie there from the start, and three are thrown after half a second."""
    table, path = Tabletop(), tmp_path / "throws.avi"
    table.change(dice=[LyingDie(0, 60, 100), LyingDie(3, 120, 160)])
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter_fourcc(*"MJPG"), 10, (220, 300))
    for number in range(22):
        if number == 5:
            table.throw([1, 4, 5], at=0.8)
        writer.write(cv2.resize(table.frame(number / 10)[20:620, :440], (220, 300)))
    writer.release()
    return path


def test_watch_reports_each_throw_once_and_not_what_lay_there(cli, video):
    (throw,) = cli("watch", video, "--json").objects
    assert (throw["faces"], throw["sure"]) == (["2", "5", "6"], True)
    assert 1.4 <= throw["at"] <= 1.9


@pytest.mark.parametrize(("content", "cause"), [(None, "no file"), (b"no film", "not a video")])
def test_watch_names_what_is_wrong_with_its_file(cli, tmp_path, content, cause):
    if content:
        (tmp_path / "film.mp4").write_bytes(content)
    with pytest.raises(DataError, match=cause):
        cli("watch", tmp_path / "film.mp4")
