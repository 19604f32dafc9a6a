"""Rebuild data/bundled/words from Debian's scowl package and the lists in scripts/wordlists.

Run `python -m scripts.build_words` at the root of the project, then rebuild the glosses.
"""

import shutil
import unicodedata
from collections import Counter
from pathlib import Path

from core.languages.trie_file import pack_trie
from core.tiers import Tier
from data.bundled import languages
from scripts.word_lists import listed_words, spell_out, tiered_lines

WORDS_FILE, COMMON_FILE, RUDE_FILE, SLURS_FILE = (
    languages.FOLDER / "en" / name
    for name in ("words.trie", "common.trie", "rude.txt", "slurs.txt")
)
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


def write_trie(path: Path, words: dict[str, Tier]) -> None:
    # A running bot has the old file mapped, and would crash if it changed in place.
    draft = path.with_suffix(".draft")
    draft.write_bytes(pack_trie(words))
    draft.replace(path)


def main() -> None:
    words = reviewed(scowl_words())
    slurs = listed_words("slurs.txt", words)
    rude = listed_words("rude.txt", words) - slurs
    words = {word: tier for word, tier in words.items() if word not in slurs}
    words.update(dict.fromkeys(rude, Tier.RUDE))
    for tier, count in sorted(Counter(words.values()).items()):
        print(f"{tier.name}: {count:,}")
    print(f"Slurs: {len(slurs):,}")
    write_trie(WORDS_FILE, words)
    write_trie(COMMON_FILE, {word: tier for word, tier in words.items() if tier.is_common})
    write_lines(RUDE_FILE, rude)
    write_lines(SLURS_FILE, slurs)
    shutil.copyfile(SCOWL_NOTICE, WORDS_FILE.with_name("LICENSE.txt"))


if __name__ == "__main__":
    main()
