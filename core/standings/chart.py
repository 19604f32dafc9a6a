"""A member's progress as a PNG line chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from math import ceil, floor, log10
from pathlib import Path

_WIDTH, _HEIGHT = 640, 300
_LEFT, _TOP, _RIGHT, _BOTTOM = 84, 66, 612, 248
_SMOOTHING = 2
_PAPER, _INK, _RULE, _LINE = "#2b2d31", "#dbdee1", "#4a4d55", "#e8a33d"


@dataclass(frozen=True, slots=True)
class Chart:
    """Two or more values, one a round, oldest first."""

    title: str
    values: Sequence[int]
    unit: str = ""

    @property
    def alt_text(self) -> str:
        first, last = self.values[0], self.values[-1]
        return (
            f"Line chart. {self.title} over the last {len(self.values)} rounds: "
            f"from {first}{self.unit} to {last}{self.unit}, "
            f"lowest {min(self.values)}{self.unit}, highest {max(self.values)}{self.unit}."
        )


def draw_chart(progress: Chart, font: Path) -> bytes:
    # Imported here, so that only the worker process that draws pays for it.
    from PIL import Image, ImageDraw, ImageFont

    image = Image.new("RGB", (_WIDTH * _SMOOTHING, _HEIGHT * _SMOOTHING), _PAPER)
    pen = ImageDraw.Draw(image)
    face = ImageFont.truetype(font, 22 * _SMOOTHING)
    values, marks = progress.values, _marks(min(progress.values), max(progress.values))

    def at(x: float, y: float) -> tuple[float, float]:
        return x * _SMOOTHING, y * _SMOOTHING

    def height(value: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (value - marks[0]) / (marks[-1] - marks[0])

    pen.text(at(_LEFT, 28), progress.title, _INK, face, "lm")
    pen.text(at(_LEFT, 276), f"Last {len(values)} rounds", _INK, face, "lm")
    pen.text(at(_RIGHT, 276), f"Latest: {values[-1]}{progress.unit}", _LINE, face, "rm")
    for mark in marks:
        pen.line((at(_LEFT, height(mark)), at(_RIGHT, height(mark))), _RULE, _SMOOTHING)
        pen.text(at(_LEFT - 12, height(mark)), f"{mark}{progress.unit}", _INK, face, "rm")
    stride = (_RIGHT - _LEFT) / (len(values) - 1)
    points = [at(_LEFT + stride * place, height(value)) for place, value in enumerate(values)]
    pen.line(points, _LINE, 4 * _SMOOTHING, "curve")
    pen.circle(points[-1], 7 * _SMOOTHING, _LINE)
    png = BytesIO()
    image.reduce(_SMOOTHING).save(png, "PNG", compress_level=1)
    return png.getvalue()


def _marks(low: int, high: int) -> range:
    """Two to five round numbers that take in both ends."""
    least = max(1, (high - low) / 3)
    power: int = 10 ** floor(log10(least))
    step = next(power * digit for digit in (1, 2, 5, 10) if power * digit >= least)
    first = low // step * step
    return range(first, max(ceil(high / step) * step, first + step) + 1, step)
