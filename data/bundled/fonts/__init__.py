"""The bundled font: DejaVu Sans, cut to Latin, Greek and Cyrillic. See LICENSE.txt."""

from functools import cache
from pathlib import Path

from core.wordsearch.drawing.printing import Font


@cache
def bundled_font() -> Font:
    folder = Path(__file__).parent
    characters = (folder / "characters.txt").read_text(encoding="utf-8")
    return Font(folder / "DejaVuSans.ttf", frozenset(characters))
