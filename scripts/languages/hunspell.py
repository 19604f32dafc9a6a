"""Spells out a Hunspell dictionary: each entry with its prefix and up to two suffixes.

Compounds are left out, since the rules allow endless ones that nobody has written.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass

Flags = frozenset[str]


@dataclass(frozen=True, slots=True)
class _Affix:
    strip: str
    add: str
    condition: re.Pattern[str]
    # The affixes and marks that the result takes.
    flags: Flags
    # Whether a word may have it together with an affix at its other end.
    combines: bool


class Affixes:
    """The rules of an .aff file."""

    def __init__(self, text: str) -> None:
        lines = [fields for line in text.splitlines() if len(fields := line.split()) > 1]
        options = {fields[0]: fields[1] for fields in lines}
        if unknown := options.keys() & {"AF", "COMPLEXPREFIXES"}:
            raise ValueError(f"Hunspell's {min(unknown)} option is not supported.")
        self._flag = re.compile({"long": "..", "num": r"\d+"}.get(options.get("FLAG", ""), "."))
        self._forbidden = options.get("FORBIDDENWORD")
        self._unfinished = {options.get("NEEDAFFIX"), options.get("ONLYINCOMPOUND")}
        self._in_compounds = options.get("ONLYINCOMPOUND")
        self._circumfix = options.get("CIRCUMFIX")
        self._rules: dict[str, defaultdict[str, list[_Affix]]] = {
            "PFX": defaultdict(list),
            "SFX": defaultdict(list),
        }
        combines: dict[tuple[str, str], bool] = {}
        for kind, flag, *rule in lines:
            if kind not in self._rules:
                continue
            if (kind, flag) in combines:
                self._add_rule(kind, flag, combines[kind, flag], *rule[:3])
            else:
                combines[kind, flag] = rule[0] == "Y"

    def words(
        self, dictionary: str, skip_flags: Flags = frozenset(), met: Container[str] | None = None
    ) -> set[str]:
        """Every form of the entries of a .dic file, apart from those with one of `skip_flags`.
        An entry that is not in `met` gives only the forms that are."""
        words: set[str] = set()
        forbidden: set[str] = set()
        for line in dictionary.splitlines()[1:]:
            stem, _, marks = re.split(r"\t| \w\w:", line)[0].strip().partition("/")
            flags = frozenset(self._flag.findall(marks))
            if stem.isalpha() and not flags & skip_flags and self._in_compounds not in flags:
                forms = self._forms(stem, flags)
                if self._forbidden in flags:
                    forbidden.update(forms)
                elif met is None or stem.casefold() in met:
                    words.update(forms)
                else:
                    words.update(form for form in forms if form in met)
        return words - forbidden

    def _add_rule(
        self, kind: str, flag: str, combines: bool, strip: str, result: str, condition: str = "."
    ) -> None:
        add, _, marks = result.partition("/")
        strip, add = ("" if part == "0" else part for part in (strip, add))
        # An affix with an apostrophe or a hyphen makes no word that tiles can spell.
        if add.isalpha() or not add:
            condition = condition.replace("-", r"\-")
            pattern = re.compile(f"^{condition}" if kind == "PFX" else f"{condition}$")
            flags = frozenset(self._flag.findall(marks))
            self._rules[kind][flag].append(_Affix(strip, add, pattern, flags, combines))

    def _forms(self, stem: str, flags: Flags) -> Iterator[str]:
        if not flags & self._unfinished:
            yield stem
        for word, prefix in self._prefixed(stem, flags):
            if self._finishes(prefix):
                yield word
            # The suffixes that only this prefix allows.
            for form, suffix in self._suffixed(word, prefix.flags):
                if not suffix.flags & self._unfinished:
                    yield form
        for word, suffix in self._suffixed(stem, flags):
            for form, last in [(word, suffix), *self._suffixed(word, suffix.flags)]:
                if self._finishes(last):
                    yield form
                if suffix.combines and self._in_compounds not in last.flags:
                    both_ends = self._prefixed(form, flags | last.flags)
                    yield from (whole for whole, prefix in both_ends if prefix.combines)

    def _finishes(self, affix: _Affix) -> bool:
        return not affix.flags & self._unfinished and self._circumfix not in affix.flags

    def _prefixed(self, word: str, flags: Flags) -> Iterator[tuple[str, _Affix]]:
        for flag in self._rules["PFX"].keys() & flags:
            for affix in self._rules["PFX"][flag]:
                if word.startswith(affix.strip) and affix.condition.match(word):
                    yield affix.add + word.removeprefix(affix.strip), affix

    def _suffixed(self, word: str, flags: Flags) -> Iterator[tuple[str, _Affix]]:
        for flag in self._rules["SFX"].keys() & flags:
            for affix in self._rules["SFX"][flag]:
                if word.endswith(affix.strip) and affix.condition.search(word):
                    yield word.removesuffix(affix.strip) + affix.add, affix
