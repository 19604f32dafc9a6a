"""Build a language's folder from the packages in its language.toml and its review lists.

uv run --group words python -m scripts.build_language es
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from core.languages.language import ENGLISH, Language
from core.languages.trie import tier_of
from core.languages.trie_file import pack_trie
from data.bundled import languages
from data.bundled.languages.word_files import mapped_trie
from scripts.languages.dice import built_toml
from scripts.languages.notice import notice
from scripts.languages.recipe import folder_of, recipe_of
from scripts.languages.review import Review, review
from scripts.languages.source_words import SourceWords, source_words


def write(path: Path, content: bytes | str) -> None:
    # A running bot has the old tries mapped, and would crash if one changed in place.
    draft = path.with_suffix(".draft")
    draft.write_bytes(content.encode() if isinstance(content, str) else content)
    draft.replace(path)


def write_lines(path: Path, words: set[str]) -> None:
    write(path, "".join(f"{word}\n" for word in sorted(words)))


def write_words(folder: Path, source: SourceWords, changes: Review) -> None:
    common = {
        word: tier if tier and tier.is_common else None for word, tier in changes.words.items()
    }
    write(folder / "words.trie", pack_trie(changes.words, source.words))
    write(folder / "common.trie", pack_trie(common, source.common))
    write(folder / "spellings.trie", pack_trie(changes.spellings, source.spellings))
    slurs = changes.slurs.words
    for name, words in {"rude.txt": changes.rude.words - slurs, "slurs.txt": slurs}.items():
        write_lines(folder / name, words)
    # English has no such list: its sensitive words are built with its glosses.
    if sensitive := changes.sensitive.words:
        built = mapped_trie(folder / "common.trie")
        write_lines(folder / "sensitive.txt", {word for word in sensitive if tier_of(built, word)})


def matches(language: Language, source: SourceWords, changes: Review) -> Iterator[str]:
    """What the moderation lists take from the sources: each pattern's matches, best known first,
    and each listed word that folds like one of another spelling."""
    spelling = replace(language, lexicon=source).spelling

    def shown(word: str) -> str:
        return spelling(word) if tier_of(source.common, word) else spelling(word).lower()

    lists = {"rude": changes.rude, "slurs": changes.slurs, "sensitive": changes.sensitive}
    for name, listed in lists.items():
        for pattern, words in listed.matches.items():
            ranked = sorted(words, key=lambda w: (tier_of(source.words, w) or 0, len(w), w))
            yield f"{name} {pattern} ({len(words)}): {' '.join(map(shown, ranked))}"
        for word, written in listed.written.items():
            if tier_of(source.common, word) and spelling(word) != written:
                yield f"{name} {written.lower()} also takes the common word {spelling(word)}"


def build(code: str, *, dice: bool, show_matches: bool) -> None:
    folder, recipe = folder_of(code), recipe_of(code)
    boxes = folder / "built.toml"
    if not boxes.exists():
        # A language cannot be loaded without dice, so it starts with English's.
        write(boxes, (folder_of(ENGLISH) / boxes.name).read_bytes())
        dice = True
    language = languages.load(code)
    source = source_words(language, recipe)
    changes = review(folder / "review", language, source)
    write_words(folder, source, changes)
    write(folder / "LICENSE.txt", notice(language, recipe))
    if dice and code != ENGLISH:
        write(boxes, built_toml(language, recipe.vowels, languages.load()))
    if show_matches:
        print(*matches(language, source, changes), sep="\n")
    lexicon, count = language.lexicon, source.text.count("\n") - 1
    print(
        f"{language.name}: {count:,} words from the sources, "
        f"{len(changes.words):,} reviewed, {len(lexicon.rude):,} rude, {len(lexicon.slurs):,} slurs"
    )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("codes", nargs="+", choices=languages.codes())
    parser.add_argument(
        "--dice", action="store_true", help="fit new dice and bands, which changes every deal"
    )
    parser.add_argument(
        "--matches",
        action="store_true",
        help="print what each moderation pattern matched, with common words in capitals",
    )
    options = parser.parse_args()
    for code in options.codes:
        build(code, dice=options.dice, show_matches=options.matches)


if __name__ == "__main__":
    main()
