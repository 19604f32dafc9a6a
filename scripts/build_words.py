"""Rebuild data/bundled/words from Debian's scowl package and the lists in scripts/wordlists.

Run `python -m scripts.build_words` at the root of the project, then rebuild the glosses.
"""

import gzip
import shutil
import unicodedata
from pathlib import Path

from core.tiers import Tier
from data.bundled.words import RUDE_FILE, SLURS_FILE, TIERS_FILE
from scripts.word_lists import listed_words, spell_out, tiered_lines

SCOWL = Path("/usr/share/dict/scowl")
SCOWL_NOTICE = Path("/usr/share/doc/scowl/copyright")

TOP_LEVELS = {Tier.BASIC: 20, Tier.COMMON: 35, Tier.FAMILIAR: 50, Tier.UNUSUAL: 70, Tier.RARE: 80}


def best_tier(spelling: str) -> Tier:
    """Variant spellings and regional words are accepted, but are never common words."""
    if spelling in {"english", "american", "british"}:
        return Tier.BASIC
    return Tier.UNUSUAL if spelling.startswith("australian") else Tier.FAMILIAR


def scowl_words() -> dict[str, Tier]:
    """SCOWL's lower-case words."""
    words: dict[str, Tier] = {}
    for tier, top_level in TOP_LEVELS.items():
        for path in SCOWL.glob("*-words.*"):
            if int(path.suffix[1:]) > top_level or tier < best_tier(path.name.partition("-")[0]):
                continue
            text = unicodedata.normalize("NFD", path.read_text(encoding="utf-8").replace("ø", "o"))
            for word in text.encode("ascii", "ignore").decode().split():
                if len(word) > 1 and word.isalpha() and word.islower():
                    words.setdefault(word.upper(), tier)
    if not words:
        raise SystemExit(f"No word lists in {SCOWL}. Install Debian's scowl package.")
    return words


def reviewed(words: dict[str, Tier]) -> dict[str, Tier]:
    """The words after the additions, changes of tier and removals."""
    words = dict(words)
    for tier, line in tiered_lines("added.txt"):
        for word in spell_out(line.split()[0]):
            words[word] = min(tier, words.get(word, tier))
    for tier, line in tiered_lines("retiered.txt"):
        for family in line.split():
            words.update(dict.fromkeys(spell_out(family), tier))
    for word in listed_words("dropped.txt", words):
        words.pop(word, None)
    return words


def write_lines(path: Path, words: set[str]) -> None:
    path.write_text("".join(f"{word}\n" for word in sorted(words)), encoding="utf-8", newline="\n")


def main() -> None:
    words = reviewed(scowl_words())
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
