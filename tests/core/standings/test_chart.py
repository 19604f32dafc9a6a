import io

import pytest
from PIL import Image

from core.phrases import phrase
from core.standings.chart import Chart, draw_chart
from data.bundled.fonts import bundled_font


@pytest.mark.parametrize("values", [[0, 0], [1000, 1000], [0, 100], [-40, 7, 2500], range(50)])
def test_the_line_runs_across_the_chart_and_stays_inside_it(values):
    image = Image.open(io.BytesIO(draw_chart(Chart(phrase("Rating"), values), bundled_font().path)))
    for x in (90, 350, 605):
        assert (0xE8, 0xA3, 0x3D) in [image.getpixel((x, y)) for y in range(60, 255)]
