"""The bundled words as a lexicon. Building its tries takes seconds, so they are cached on disk."""

import contextlib
import hashlib
import pickle
import tempfile
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

import platformdirs

from core.boggle import lexicon as tries
from core.boggle.board import upper
from core.boggle.lexicon import Lexicon, Trie, build_trie, tier_of
from core.errors import InputError
from core.text_files import decode
from core.tiers import Tier
from data.bundled import words

LARGEST_DICTIONARY = 20_000_000


@cache
def bundled() -> Lexicon:
    return Lexicon(_bundled_trie(), common_trie(), words.rude_words(), words.slurs())


@cache
def common_trie() -> Trie:
    return _cached(
        "common",
        words.WORD_FILES,
        lambda: {word: tier for word, tier in words.tiered_words().items() if tier.is_common},
    )


def _bundled_trie() -> Trie:
    return _cached("words", words.WORD_FILES, words.tiered_words)


def from_file(path: Path) -> Trie:
    """Someone's own list, a word a line. Its words are common where the bundled ones are."""

    def read() -> dict[str, Tier]:
        text = decode(path.read_bytes(), str(path))
        common = common_trie()
        listed = {word for line in text.splitlines() if (word := upper(line.strip())).isalpha()}
        if not listed:
            raise InputError(f"{path} has no words. Give a text file with one word on each line.")
        return {word: tier_of(common, word) or Tier.RARE for word in listed}

    if path.stat().st_size > LARGEST_DICTIONARY:
        raise InputError(f"{path} is larger than 20 MB, the limit for a dictionary.")
    name = hashlib.sha256(bytes(path.resolve())).hexdigest()[:16]
    return _cached(name, [path, *words.WORD_FILES], read)


def _cached(name: str, sources: Iterable[Path], read: Callable[[], dict[str, Tier]]) -> Trie:
    digest = hashlib.sha256()
    for source in (*sources, Path(tries.__file__), Path(__file__)):
        digest.update(source.read_bytes())
    path = platformdirs.user_cache_path("tumbleword", appauthor=False) / f"{name}.trie"
    with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError), path.open("rb") as file:
        if file.read(digest.digest_size) == digest.digest():
            stored: Trie = pickle.load(file)
            return stored
    trie = build_trie(read())
    # Without a writable cache the trie is only slower to get.
    with contextlib.suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            draft = Path(folder, path.name)
            draft.write_bytes(digest.digest() + pickle.dumps(trie))
            draft.replace(path)
    return trie
