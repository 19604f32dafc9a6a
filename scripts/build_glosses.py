"""Rebuild the glosses from Debian's wordnet-base package and the lists in scripts/wordlists.

Run `python -m scripts.build_glosses` at the root of the project, after building the words.
"""

import shutil
import zipfile
from dataclasses import dataclass
from pathlib import Path

from core.tiers import Tier
from data.bundled.glosses import GLOSSES_FILE, Gloss
from data.bundled.words import tiered_words
from scripts import wordnet
from scripts.inflections import american_spellings, regular_bases
from scripts.word_lists import list_lines, spell_out, tiered_lines

WORDNET_NOTICE = Path("/usr/share/doc/wordnet-base/copyright")
WORDS_A_PAGE = 1000
PARTS = {
    "n": "noun",
    "v": "verb",
    "a": "adjective",
    "r": "adverb",
    "c": "conjunction",
    "d": "determiner",
    "i": "interjection",
    "m": "modal verb",
    "p": "preposition",
    "o": "pronoun",
}
# A verb's uses are shared between about this many forms, so BUILDING can hold out against BUILD.
FORMS_OF_A_BASE = 5


def written_glosses() -> dict[str, Gloss]:
    """The model-labelled glosses, for every form that their lines spell out."""
    glosses = {}
    for line in [*(line for _, line in tiered_lines("added.txt")), *list_lines("glosses.txt")]:
        family, part, text = line.split(maxsplit=2)
        forms = spell_out(family)
        glosses.update(dict.fromkeys(forms, Gloss(forms[0], PARTS[part], text)))
    return glosses


@dataclass(frozen=True)
class Sources:
    words: dict[str, Tier]
    written: dict[str, Gloss]
    senses: dict[tuple[str, str], wordnet.Sense]
    irregular: dict[str, list[tuple[str, str]]]

    def sense(self, word: str, part: str) -> wordnet.Sense | None:
        """A written gloss replaces WordNet's. A rude word is never given as another's base."""
        if self.words.get(word, Tier.RUDE) is Tier.RUDE:
            return None
        gloss = self.written.get(word)
        if gloss and (gloss.headword, gloss.part_of_speech) == (word, part):
            rivals = filter(None, (self.senses.get((word, p)) for p in wordnet.PARTS.values()))
            return wordnet.Sense(gloss.text, 1 + max((rival.uses for rival in rivals), default=0))
        return self.senses.get((word, part))

    def likeliest(self, word: str) -> Gloss | None:
        """Of the word itself and its possible bases, the best known and then the most used."""
        irregular = self.irregular.get(word, [])
        # WordNet lists a word as its own base to say that it only looks inflected (BED, GAS).
        regular = [] if any(base == word for base, _ in irregular) else regular_bases(word)
        readings = [*irregular, *regular, *((word, part) for part in wordnet.PARTS.values())]
        ranked = []
        for base, part in readings:
            if sense := self.sense(base, part):
                share = 1 if base == word or word.endswith("S") else 1 / FORMS_OF_A_BASE
                is_obscurer = self.words[base] > max(self.words[word], Tier.COMMON)
                is_agent = base == word and word.endswith(("ER", "EST"))
                rank = (not is_obscurer, sense.uses * share, is_agent, -self.words[base])
                ranked.append((rank, Gloss(base, part, sense.text)))
        return max(ranked, key=lambda reading: reading[0])[1] if ranked else None

    def gloss(self, word: str) -> Gloss | None:
        if word in self.written or self.words[word] is Tier.RUDE:
            return self.written.get(word)
        spellings = [word, *(other for other in american_spellings(word) if other in self.words)]
        return next(filter(None, map(self.likeliest, spellings)), None)


def write_archive(glosses: dict[str, Gloss]) -> None:
    words = sorted(glosses)
    with zipfile.ZipFile(GLOSSES_FILE, "w") as archive:
        for start in range(0, len(words), WORDS_A_PAGE):
            page = {word: glosses[word] for word in words[start : start + WORDS_A_PAGE]}
            lines = (f"{w}\t{g.headword}\t{g.part_of_speech}\t{g.text}\n" for w, g in page.items())
            # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
            archive.writestr(zipfile.ZipInfo(words[start]), "".join(lines), zipfile.ZIP_DEFLATED, 9)


def main() -> None:
    words = tiered_words()
    sources = Sources(words, written_glosses(), wordnet.senses(), wordnet.irregular_forms())
    glosses = {word: gloss for word in words if (gloss := sources.gloss(word))}
    write_archive(glosses)
    shutil.copyfile(WORDNET_NOTICE, GLOSSES_FILE.with_name("LICENSE-WordNet.txt"))
    for tier in Tier:
        members = [word for word in words if words[word] is tier]
        print(f"{tier.name}: {sum(word in glosses for word in members):,} of {len(members):,}")


if __name__ == "__main__":
    main()
