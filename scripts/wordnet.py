"""Reads Debian's wordnet-base: one clean sense for each word and part of speech."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from data.bundled import languages
from data.bundled.glosses.masking import masked

FOLDER = Path("/usr/share/wordnet")
PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
PARTS_BY_NUMBER = {"1": "noun", "2": "verb", "3": "adjective", "4": "adverb", "5": "adjective"}
LONGEST_GLOSS = 140

# The usage tags for obscenity, disparagement and ethnic slur.
OFFENSIVE_TAG = re.compile(r";u (07124340|06717170|06718862) n")
OFFENSIVE_TEXT = re.compile(
    r"(offensive|derogatory|disparaging|vulgar|obscene|pejorative|insulting)\)? "
    r"(term|name|slang|word|reference)|\((offensive|derogatory|vulgar|obscene|pejorative)"
    r"|ethnic slur|\bsexual|sexy|seductive (looking )?wom|genital|promiscuous"
    r"|subnormal intelligence|homosexual m[ae]n|effeminate|Eskimo|uncivilized people"
)
# WordNet often ranks these ahead of the fish, the tree or the mug itself.
DERIVED_TEXT = re.compile(
    r"\| ((\S+ ){0,5}(flesh|wood|fur|pelt) of|the quantity |street name|informal terms for money)"
)
# A later clause that starts so adds to the first, and cannot stand alone.
ASIDE = re.compile(r"(used|usually|often|especially|as|also|or|and|sometimes|e\.g|i\.e|see)\b|\W")
# Marks a sense that belongs to one field, such as law or surveying.
FIELD_TAG = " ;c "
PERSON_FILE = "18"
ANIMAL_FILE = "05"


@dataclass(frozen=True)
class Sense:
    text: str
    uses: int
    """How often the word has this part of speech in WordNet's tagged texts."""


def rows(name: str) -> Iterator[str]:
    if not FOLDER.is_dir():
        raise SystemExit(f"{FOLDER} is missing. Install Debian's wordnet-base package.")
    lines = (FOLDER / name).read_text(encoding="utf-8").splitlines()
    return (line for line in lines if not line.startswith(" "))


def irregular_forms() -> dict[str, list[tuple[str, str]]]:
    """GEESE gives [(GOOSE, noun)]."""
    forms: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for suffix, part in PARTS.items():
        for row in rows(f"{suffix}.exc"):
            form, *bases = row.upper().split()
            forms[form] += [(base, part) for base in bases]
    return dict(forms)


def definition(lemma: str, synset: str) -> str:
    """The first clause that does not lean on the word itself, or else the first of all."""
    text = re.split(r'[;:,]? *(?:e\.g\.,? *)?"', synset.partition(" | ")[2])[0]
    text = re.sub(r"\bhorny\b", "hornlike", text.replace("`", "'"))
    first, *others = map(shorten, re.split(r";(?![^(]*\))", text))
    whole = [clause for clause in others if len(clause.split()) > 2 and not ASIDE.match(clause)]
    return next((clause for clause in [first, *whole] if masked(clause, lemma.upper())), first)


def shorten(text: str) -> str:
    """A clause without its asides and its last parts, if it is long."""
    if len(text) > LONGEST_GLOSS // 2 or text.count("(") != text.count(")"):
        text = re.sub(r" ?\([^()]*(\)|$)", "", text).replace(")", "")
    while len(text) > LONGEST_GLOSS:
        breaks = re.finditer(r"[,:]| --| (and|that|which|but|with|especially|usually) ", text)
        ends = [found.start() for found in breaks if found.start() > LONGEST_GLOSS // 4]
        text = text[: ends[-1]] if ends else text[: LONGEST_GLOSS - 1].rsplit(" ", 1)[0] + "…"
    return " ".join(text.split()).strip(" ,:")


def is_clean(lemma: str, synset: str) -> bool:
    pointers, _, gloss = synset.partition(" | ")
    words = set(re.findall("[A-Z]+", definition(lemma, synset).upper()))
    return not (
        OFFENSIVE_TAG.search(pointers)
        or OFFENSIVE_TEXT.search(gloss.partition('"')[0])
        or not words
        or words & languages.load().lexicon.slurs
        or words & languages.load().lexicon.rude
    )


def spellings(synset: str) -> list[str]:
    fields = synset.split(" ")
    return [word.partition("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]


def everyday_synset(lemma: str, synsets: list[str], uses: int) -> str | None:
    """The most used sense that is clean, and is not a name or a symbol (As, Crane, WHO)."""
    clean = [synset for synset in synsets if lemma in spellings(synset) and is_clean(lemma, synset)]
    if not clean:
        return None
    # WordNet orders senses by their tagged uses, so with none its order says little.
    if not uses:
        clean.sort(key=lambda synset: FIELD_TAG in synset)
    clean.sort(key=lambda synset: bool(DERIVED_TEXT.search(synset)))
    # A few tagged uses put "a fierce person" ahead of the tiger.
    if clean[0].split()[1] == PERSON_FILE and uses <= 3:
        return next((synset for synset in clean[:2] if synset.split()[1] == ANIMAL_FILE), clean[0])
    return clean[0]


def senses() -> dict[tuple[str, str], Sense]:
    """Keyed by upper-case word and part of speech. E-MAIL stands in for a missing EMAIL."""
    uses: Counter[tuple[str, str]] = Counter()
    for row in rows("cntlist.rev"):
        key, _, count = row.split()
        lemma, _, kind = key.partition("%")
        uses[lemma, PARTS_BY_NUMBER[kind[0]]] += int(count)
    whole, joined = {}, {}
    for suffix, part in PARTS.items():
        synsets = {row[:8]: row for row in rows(f"data.{suffix}")}
        for row in rows(f"index.{suffix}"):
            lemma, _, count, *rest = row.split()
            own = [synsets[offset] for offset in rest[-int(count) :]]
            if synset := everyday_synset(lemma, own, uses[lemma, part]):
                sense = Sense(definition(lemma, synset), uses[lemma, part])
                if lemma.isalpha():
                    whole[lemma.upper(), part] = sense
                elif re.fullmatch("[a-z]+[-_][a-z]{3,}|[a-z]{3,}[-_][a-z]{2}", lemma):
                    joined[re.sub("[-_]", "", lemma).upper(), part] = Sense(sense.text, 0)
    headwords = {word for word, _ in whole}
    return whole | {key: sense for key, sense in joined.items() if key[0] not in headwords}
