"""Brings each language's messages.po up to date with the source, compiles it, and lists its faults.

Run `python -m scripts.messages [CODE ...]` after changing a text or a translation.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Formatter

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from cogs.engine.screens.text import MESSAGE_LENGTH, length
from core.languages.language import ENGLISH
from data.bundled import languages
from scripts.templates import Template, templates

HEADER = "# Tumbleword's messages. Model-labelled: no native speaker has checked them."
_LONGEST = "max-length:"
_COMMAND = re.compile(r"`/[a-z]+")
# Room for a number or a size, where a label has a detail.
_DETAIL = "0000"


def translated_codes() -> list[str]:
    return [code for code in languages.codes() if code != ENGLISH]


def po_file(code: str) -> Path:
    return languages.FOLDER / code / "messages.po"


def catalogue(code: str, found: Iterable[Template]) -> Catalog:
    """An entry for each template, with the translation that the language has for it."""
    old = Catalog(locale=code)
    if po_file(code).exists():
        with po_file(code).open("rb") as file:
            old = read_po(file, locale=code, abort_invalid=True)
    new = Catalog(
        locale=code,
        project="Tumbleword",
        header_comment=HEADER,
        creation_date=old.creation_date,
        revision_date=old.creation_date,
        last_translator="Tumbleword",
        language_team="Tumbleword",
        msgid_bugs_address="",
        fuzzy=False,
    )
    # Babel's rule is only the first guess: it gives Portuguese the singular for 0.
    new.mime_headers = [("Plural-Forms", old.plural_forms)]
    for each in found:
        known = old.get(each.text, each.context)
        key = (each.text, each.plural) if each.plural else each.text
        message = new.add(
            key,
            known.string if known and known.id == key and not known.fuzzy else None,
            locations=[(each.source, None)],
            auto_comments=filter(None, [each.note]),
            flags=[f"{_LONGEST}{each.longest}"] if each.longest else [],
            context=each.context,
        )
        if message.id != key:
            raise ValueError(f"{each.text!r} is counted in one place and not in another.")
    return new


def faults(catalog: Catalog) -> Iterator[str]:
    for message in catalog:
        if message.id:
            yield from (f"{fault}: {message.id!r}" for fault in _faults_of(message, catalog))


def _faults_of(message: Message, catalog: Catalog) -> Iterator[str]:
    english = message.id[-1] if message.pluralizable else message.id
    forms = message.string if message.pluralizable else [message.string]
    if not (forms and all(forms)) or (message.pluralizable and len(forms) != catalog.num_plurals):
        yield "No translation"
        return
    limits = [int(flag.removeprefix(_LONGEST)) for flag in message.flags if _LONGEST in flag]
    longest = min([*limits, MESSAGE_LENGTH])
    for form in forms:
        if _placeholders(form) != _placeholders(english):
            yield f"Other placeholders in {form!r}"
        elif length(re.sub(r"\{.*?\}", _DETAIL, form)) > longest:
            yield f"Over {longest} characters in {form!r}"
        if _markup(form) != _markup(english):
            yield f"Other commands or Markdown in {form!r}"


def _placeholders(template: str) -> set[tuple[str | None, ...]] | None:
    try:
        return {tuple(field) for _, *field in Formatter().parse(template) if field[0] is not None}
    except ValueError:
        return None


def _markup(template: str) -> tuple[object, ...]:
    return sorted(_COMMAND.findall(template)), *map(template.count, ("**", "`", "]("))


def main() -> None:
    found, failed = templates(), False
    for code in sys.argv[1:] or translated_codes():
        catalog = catalogue(code, found)
        with po_file(code).open("wb") as file:
            write_po(file, catalog, width=100)
        with po_file(code).with_suffix(".mo").open("wb") as file:
            write_mo(file, catalog)
        for fault in faults(catalog):
            print(f"{code}: {fault}")
            failed = True
    sys.exit(failed)


if __name__ == "__main__":
    main()
