import re
from pathlib import Path

import cv2
import pytest

from kits.tabletop import Tabletop

PAGE = (Path(__file__).parents[1] / "docs" / "python.md").read_text(encoding="utf-8")
EXAMPLES = dict(re.findall(r"### ([^\n]+)\n.*?```python\n(.*?)```", PAGE, re.DOTALL))
PRINTED = {"The rules": "places", "The dice reader": "['2', '5'] True", "The panel": ""}


@pytest.mark.parametrize("title", PRINTED | EXAMPLES)
def test_the_manuals_examples_run(title, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    table = Tabletop()
    table.throw([1, 4], at=-9)
    cv2.imwrite("throw.jpg", table.frame(0))
    exec(EXAMPLES[title], {})
    assert PRINTED[title] in capsys.readouterr().out
