"""A member's progress as a PNG line chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from math import ceil, floor, log10
from pathlib import Path

from core.phrases import Phrase, percent, tr, tr_count

_WIDTH, _HEIGHT = 640, 300
_LEFT, _TOP, _RIGHT, _BOTTOM = 88, 66, 612, 248
_SMOOTHING, _TEXT_SIZE = 2, 22
_PAPER, _INK, _RULE, _LINE = "#2b2d31", "#dbdee1", "#4a4d55", "#e8a33d"


@dataclass(frozen=True, slots=True)
class Chart:
    """Two or more values, one a round, oldest first."""

    title: Phrase
    values: Sequence[int]
    percentages: bool = False

    def shown(self, value: int) -> str:
        return percent(value) if self.percentages else str(value)

    @property
    def alt_text(self) -> str:
        values = self.values
        # Translators: describes a picture for a screen reader. {title} is "Rating" or the like.
        return tr_count(
            "Line chart. {title} over the last {count} round: "
            "from {first} to {last}, lowest {lowest}, highest {highest}.",
            "Line chart. {title} over the last {count} rounds: "
            "from {first} to {last}, lowest {lowest}, highest {highest}.",
            len(values),
            title=self.title.worded(),
            first=self.shown(values[0]),
            last=self.shown(values[-1]),
            lowest=self.shown(min(values)),
            highest=self.shown(max(values)),
        )


def draw_chart(progress: Chart, font: Path) -> bytes:
    # Imported here, so that only the worker process that draws pays for it.
    from PIL import Image, ImageDraw, ImageFont

    image = Image.new("RGB", (_WIDTH * _SMOOTHING, _HEIGHT * _SMOOTHING), _PAPER)
    pen = ImageDraw.Draw(image)
    face = ImageFont.truetype(font, _TEXT_SIZE * _SMOOTHING)
    values, marks = progress.values, _marks(min(progress.values), max(progress.values))

    def at(x: float, y: float) -> tuple[float, float]:
        return x * _SMOOTHING, y * _SMOOTHING

    def height(value: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (value - marks[0]) / (marks[-1] - marks[0])

    def fitted(line: str) -> ImageFont.FreeTypeFont:
        """The face, made smaller if the line would be wider than the chart."""
        scale = min(1, (_RIGHT - _LEFT) * _SMOOTHING / face.getlength(line))
        return face.font_variant(size=floor(face.size * scale))

    title = progress.title.worded()
    rounds = tr_count("Last {count} round", "Last {count} rounds", len(values))
    # Translators: the last value on a chart, such as a rating.
    latest = tr("Latest: {value}", value=progress.shown(values[-1]))
    foot = fitted(f"{rounds}   {latest}")
    pen.text(at(_LEFT, 28), title, _INK, fitted(title), "lm")
    pen.text(at(_LEFT, 276), rounds, _INK, foot, "lm")
    pen.text(at(_RIGHT, 276), latest, _LINE, foot, "rm")
    for mark in marks:
        pen.line((at(_LEFT, height(mark)), at(_RIGHT, height(mark))), _RULE, _SMOOTHING)
        pen.text(at(_LEFT - 12, height(mark)), progress.shown(mark), _INK, face, "rm")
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
