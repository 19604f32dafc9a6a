"""A trie as the bytes of a file, with equal branches stored once.

After a mark and a checksum come the count of nodes, the alphabet, each node's mask in eight
bytes and each node's first child in four. Numbers are little-endian.
"""

import struct
import zlib
from array import array
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from itertools import groupby
from operator import itemgetter

from core.languages.trie import ROOT, TIER_BITS, Trie, bits_for
from core.tiers import Tier

MOST_LETTERS = 63 - TIER_BITS.bit_length()
_MARK = b"TWT1"
_SEAL = struct.Struct("=4sI")
_HEADER = struct.Struct(f"=Q{4 * MOST_LETTERS}s")
_EMPTY = Trie({}, [0], [0])

# A mask and a first child.
_Node = tuple[int, int]


def pack_trie(words: Mapping[str, Tier | None], base: Trie = _EMPTY) -> bytes:
    """The words, on top of those in `base`, where None takes one out. A few changes to a base of
    millions take seconds, since each of its shared branches is copied only once."""
    bits = bits_for("".join([*base.letter_bits, *filter(words.get, words)]))
    if len(bits) > MOST_LETTERS:
        raise ValueError(f"These words have {len(bits)} letters, and a trie takes {MOST_LETTERS}.")
    masks, first_child = array("q", [0]), array("i", [0])
    stored: dict[tuple[int, ...], int] = {}

    def store(tier: int, children: Iterable[tuple[str, _Node]]) -> _Node:
        mask, row = tier, list[int]()
        for letter, child in children:
            if child[0]:
                mask |= bits[letter]
                row += child
        first = stored.setdefault(tuple(row), len(masks)) if row else 0
        if first == len(masks):
            masks.extend(row[::2])
            first_child.extend(row[1::2])
        return mask, first

    def children_of(mask: int, first: int) -> Iterator[tuple[str, _Node]]:
        for node, letter in enumerate(letters_of(mask), first):
            yield letter, (base.masks[node], base.first_child[node])

    @cache
    def letters_of(mask: int) -> list[str]:
        return [letter for letter, bit in base.letter_bits.items() if mask & bit]

    @cache
    def copied(node: _Node) -> _Node:
        children = children_of(*node)
        return store(node[0] & TIER_BITS, ((letter, copied(each)) for letter, each in children))

    def changed(node: _Node, branch: list[str], depth: int) -> _Node:
        """`branch` holds the sorted words that pass through this node of the base."""
        if not branch:
            return copied(node)
        tier = node[0] & TIER_BITS
        if len(branch[0]) == depth:
            tier = words[branch.pop(0)] or 0
        old = dict(children_of(*node)) if node[0] else {}
        new = {letter: list(group) for letter, group in groupby(branch, itemgetter(depth))}
        return store(
            tier,
            [
                (letter, changed(old.get(letter, (0, 0)), new.get(letter, []), depth + 1))
                for letter in sorted(old | new)
            ],
        )

    root = base.masks[ROOT], base.first_child[ROOT]
    masks[ROOT], first_child[ROOT] = changed(root, sorted(words), 0)
    body = b"".join([_HEADER.pack(len(masks), "".join(bits).encode()), masks, first_child])
    return _SEAL.pack(_MARK, zlib.crc32(body)) + body


def unpack_trie(content: memoryview) -> Trie:
    """The trie reads from `content`, and copies nothing."""
    body = content[_SEAL.size :]
    if len(body) < _HEADER.size or _SEAL.unpack_from(content) != (_MARK, zlib.crc32(body)):
        raise ValueError("These bytes are not what pack_trie wrote.")
    count, alphabet = _HEADER.unpack_from(body)
    nodes = body[_HEADER.size :]
    return Trie(
        bits_for(alphabet.rstrip(b"\0").decode()),
        nodes[: 8 * count].cast("q"),
        nodes[8 * count :].cast("i"),
    )
