"""Rebuild the font from Debian's fonts-dejavu-core: DejaVu Sans, cut to what puzzles print.

apt-get install fonts-dejavu-core
python scripts/build_font.py
"""

import shutil
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

SOURCE = Path("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf")
NOTICE = Path("/usr/share/doc/fonts-dejavu-core/copyright")
TARGET = Path(__file__).resolve().parent.parent / "data" / "bundled" / "fonts"

BLOCKS = (
    (0x0020, 0x052F),  # Latin, accents, Greek and Cyrillic
    (0x1E00, 0x1FFF),  # Vietnamese and polytonic Greek
    (0x2010, 0x2044),  # Punctuation
    (0x20A0, 0x20BF),  # Currency
    (0x2116, 0x2116),  # The number sign №
    (0x2C60, 0x2C7F),  # Capitals of African Latin letters
    (0xA720, 0xA7FF),
)


def main() -> None:
    font = TTFont(SOURCE, recalcTimestamp=False)
    options = subset.Options(hinting=False, layout_features=["mark", "mkmk"], name_IDs=["*"])
    options.drop_tables += ["FFTM", "MATH"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[c for first, last in BLOCKS for c in range(first, last + 1)])
    subsetter.subset(font)
    font.save(TARGET / "DejaVuSans.ttf")
    characters = "".join(map(chr, sorted(font.getBestCmap())))
    (TARGET / "characters.txt").write_text(characters, encoding="utf-8")
    shutil.copyfile(NOTICE, TARGET / "LICENSE.txt")


if __name__ == "__main__":
    main()
