"""Rebuild the glosses from Debian's wordnet-base package and the lists in scripts/wordlists.

Run `python -m scripts.build_glosses` at the root of the project, after building the words.
"""

import re
import shutil
import zipfile
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from core.languages.language import ENGLISH
from core.languages.trie import words_of
from core.tiers import Tier
from data.bundled import languages
from data.bundled.glosses import Gloss, glosses_file, sensitive_file
from data.bundled.glosses.masking import are_related, masked
from scripts import wordnet
from scripts.inflections import american_spellings, regular_bases
from scripts.languages.recipe import folder_of
from scripts.word_lists import FOLDER, list_lines, read_list, spell_out, tiered_lines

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
# The part of speech that a word with one of these endings is made from.
DERIVED_FROM = {
    "adjective": ("LY", "NESS", "ITY", "ENCE"),
    "verb": ("ER", "OR", "ION", "MENT", "ABLE"),
}
# A verb's uses are shared between about this many forms, so BUILDING can hold out against BUILD.
FORMS_OF_A_BASE = 5


def written_lines() -> Iterator[tuple[list[str], str, str]]:
    """The forms, the mark for the part of speech, and the text of each model-labelled gloss."""
    added = tiered_lines(folder_of(ENGLISH) / "review" / "added.txt")
    for line in [*(line for _, line in added), *list_lines(FOLDER / "glosses.txt")]:
        family, mark, text = line.split(maxsplit=2)
        yield spell_out(family), mark, text


def written_glosses() -> dict[str, Gloss]:
    """A gloss for each form that a line spells out. A mark in brackets leaves out the base."""
    return {
        word: Gloss(word, forms[0], PARTS[mark.strip("()")], text)
        for forms, mark, text in written_lines()
        for word in forms[mark.startswith("(") :]
    }


def all_senses() -> dict[tuple[str, str], wordnet.Sense]:
    """WordNet's senses, with the written ones in their place."""
    senses = wordnet.senses()
    for (base, *_), mark, text in written_lines():
        part = PARTS[mark.strip("()")]
        if mark.startswith("("):
            uses = senses[base, part].uses if (base, part) in senses else 0
        else:
            rivals = filter(None, (senses.get((base, p)) for p in wordnet.PARTS.values()))
            uses = 1 + max((rival.uses for rival in rivals), default=0)
        senses[base, part] = wordnet.Sense(text, uses)
    return senses


@dataclass(frozen=True)
class Sources:
    """Chooses a word's gloss from the written ones and the senses of its possible bases."""

    words: dict[str, Tier]
    written: dict[str, Gloss]
    senses: dict[tuple[str, str], wordnet.Sense]
    irregular: dict[str, list[tuple[str, str]]]

    def sense(self, word: str, part: str) -> wordnet.Sense | None:
        """A rude word is never given as another's base."""
        is_clean = self.words.get(word, Tier.RUDE) is not Tier.RUDE
        return self.senses.get((word, part)) if is_clean else None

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
                ranked.append((rank, Gloss(word, base, part, sense.text)))
        return max(ranked, key=lambda reading: reading[0])[1] if ranked else None

    def gloss(self, word: str) -> Gloss | None:
        if word in self.written or self.words[word] is Tier.RUDE:
            return self.written.get(word)
        spellings = [word, *(other for other in american_spellings(word) if other in self.words)]
        gloss = next(filter(None, map(self.likeliest, spellings)), None)
        if gloss is None:
            return None
        # A respelled word, such as COLOUR, is its own base.
        return replace(gloss, word=word, headword=gloss.base or word, text=self.explained(gloss))

    def explained(self, gloss: Gloss) -> str:
        """The text, and if it only points to a relative ("in a rapid manner"), what that means.

        The word's ending must tell the relative's part of speech, or DUCKLING would get the verb.
        """
        if masked(gloss.text, gloss.word, gloss.headword):
            return gloss.text
        part = next((p for p, ends in DERIVED_FROM.items() if gloss.headword.endswith(ends)), "")
        for word in re.findall("[A-Z]+", gloss.text.upper()):
            if are_related(word, gloss.headword) and word in self.words:
                relative = self.likeliest(word)
                base = relative.headword if relative else gloss.headword
                if base != gloss.headword and (sense := self.sense(base, part)):
                    text = f"{gloss.text} ({base.lower()}: {sense.text})"
                    if len(text) <= wordnet.LONGEST_GLOSS and masked(sense.text, base):
                        return text
        return gloss.text


def listed_sensitive(words: Collection[str]) -> set[str]:
    return read_list(FOLDER / "sensitive.txt", languages.load(), "\n".join(["", *words, ""])).words


def sensitive(words: Collection[str], glosses: dict[str, Gloss]) -> set[str]:
    """The listed words and their inflections."""
    listed = listed_sensitive(words)
    return {
        word
        for word in words
        if word in listed
        or (word in glosses and glosses[word].headword in listed)
        or any(base in listed and part != "adjective" for base, part in regular_bases(word))
    }


def write_archive(glosses: dict[str, Gloss]) -> None:
    words = sorted(glosses)
    with zipfile.ZipFile(glosses_file(ENGLISH), "w") as archive:
        for start in range(0, len(words), WORDS_A_PAGE):
            page = {word: glosses[word] for word in words[start : start + WORDS_A_PAGE]}
            lines = (f"{w}\t{g.headword}\t{g.part_of_speech}\t{g.text}\n" for w, g in page.items())
            # A bare ZipInfo has a fixed date, so the same sources give the same bytes.
            archive.writestr(zipfile.ZipInfo(words[start]), "".join(lines), zipfile.ZIP_DEFLATED, 9)


def main() -> None:
    words = dict(words_of(languages.load().lexicon.words))
    sources = Sources(words, written_glosses(), all_senses(), wordnet.irregular_forms())
    glosses = {word: gloss for word in words if (gloss := sources.gloss(word))}
    write_archive(glosses)
    lines = "".join(f"{word}\n" for word in sorted(sensitive(words, glosses)))
    sensitive_file(ENGLISH).write_text(lines, encoding="utf-8", newline="\n")
    shutil.copyfile(WORDNET_NOTICE, glosses_file(ENGLISH).with_name("LICENSE-WordNet.txt"))
    for tier in Tier:
        members = [word for word in words if words[word] is tier]
        print(f"{tier.name}: {sum(word in glosses for word in members):,} of {len(members):,}")


if __name__ == "__main__":
    main()
