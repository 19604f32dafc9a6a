"""Rebuild data/words from Debian's scowl package and the lists in scripts/wordlists.

Run `python -m scripts.build_words` at the root of the project, then rebuild the glosses.
"""

import fnmatch
import gzip
import shutil
import unicodedata
from collections.abc import Collection, Iterator
from pathlib import Path

from core.tiers import Tier
from data.words import RUDE_FILE, SLURS_FILE, TIERS_FILE

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_NOTICE = Path("/usr/share/doc/scowl/copyright")
LISTS = Path(__file__).parent / "wordlists"

TOP_LEVELS = {Tier.BASIC: 20, Tier.COMMON: 35, Tier.FAMILIAR: 50, Tier.UNUSUAL: 70, Tier.RARE: 80}
MAIN_SPELLINGS = {"english", "american", "british"}


def list_lines(name: str) -> Iterator[str]:
    """The lines of an input list, without comments and blanks."""
    for line in (LISTS / name).read_text(encoding="utf-8").splitlines():
        if line.strip() and not line.startswith("#"):
            yield line


def spell_out(family: str) -> list[str]:
    """`blog/s/ged` is BLOG, BLOGS and BLOGGED. A `-` takes a letter off first: `vape/-ing`."""
    base, *endings = family.upper().split("/")
    return [base] + [base[: len(base) - end.count("-")] + end.lstrip("-") for end in endings]


def listed_words(name: str, known: Collection[str] = ()) -> set[str]:
    """The words of an input list. A pattern with `*` stands for the known words that it matches."""
    words: set[str] = set()
    for entry in " ".join(list_lines(name)).split():
        words.update(fnmatch.filter(known, entry.upper()) if "*" in entry else spell_out(entry))
    return words


def scowl_words() -> dict[str, Tier]:
    """SCOWL's lower-case words. A variant spelling is accepted, but is never a common word."""
    words: dict[str, Tier] = {}
    for tier, top_level in TOP_LEVELS.items():
        for path in SCOWL.glob("*-words.*"):
            is_main = path.name.partition("-")[0] in MAIN_SPELLINGS
            if int(path.suffix[1:]) > top_level or (tier <= Tier.COMMON and not is_main):
                continue
            text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8").replace("ø", "o"))
            for word in text.encode("ascii", "ignore").decode().split():
                if len(word) > 1 and word.isalpha() and word.islower():
                    words.setdefault(word.upper(), tier)
    if not words:
        raise SystemExit(f"No word lists in {SCOWL}. Install Debian's scowl package.")
    return words


def write_lines(path: Path, words: set[str]) -> None:
    path.write_text("".join(f"{word}\n" for word in sorted(words)), encoding="utf-8", newline="\n")


def main() -> None:
    words = scowl_words()
    slurs = listed_words("slurs.txt", words)
    rude = listed_words("rude.txt", words) - slurs
    lines = []
    for tier in TOP_LEVELS:
        members = {word for word in words if words[word] is tier} - slurs - rude
        lines.append(" ".join([tier.name, *sorted(members)]) + "\n")
        print(f"{tier.name}: {len(members):,}")
    print(f"RUDE: {len(rude):,}\nSlurs: {len(slurs):,}")
    TIERS_FILE.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
    write_lines(RUDE_FILE, rude)
    write_lines(SLURS_FILE, slurs)
    shutil.copyfile(SCOWL_NOTICE, TIERS_FILE.with_name("LICENSE-SCOWL.txt"))


if __name__ == "__main__":
    main()
