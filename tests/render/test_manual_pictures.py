import runpy
from pathlib import Path

DRAW = Path(__file__).parents[2] / "docs" / "img" / "draw.py"


def test_the_pictures_in_the_manual_are_current():
    pictures = runpy.run_path(str(DRAW))["pictures"]()
    stale = [
        name
        for name, picture in pictures.items()
        if DRAW.with_name(name).read_text(encoding="utf-8") != picture
    ]
    assert pictures
    assert not stale, "run: python docs/img/draw.py"
