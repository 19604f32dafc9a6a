"""A trie as the bytes of a file, with equal branches stored once.

After a mark and a checksum come the count of nodes, the alphabet, each node's mask in eight
bytes and each node's first child in four. Numbers are little-endian.
"""

import struct
import zlib
from array import array
from collections.abc import Mapping

from core.languages.trie import ROOT, TIER_BITS, Trie, bits_for
from core.tiers import Tier

MOST_LETTERS = 63 - TIER_BITS.bit_length()
_MARK = b"TWT1"
_SEAL = struct.Struct("=4sI")
_HEADER = struct.Struct(f"=Q{4 * MOST_LETTERS}s")


def pack_trie(words: Mapping[str, Tier]) -> bytes:
    bits = bits_for("".join(words))
    if len(bits) > MOST_LETTERS:
        raise ValueError(f"These words have {len(bits)} letters, and a trie takes {MOST_LETTERS}.")
    masks, first_child = array("q", [0]), array("i", [0])
    stored: dict[tuple[int, ...], int] = {}
    # For each node along the last word: its mask, then the mask and first child of each child.
    path = [[0]]

    def store(children: list[int]) -> int:
        first = stored.setdefault(tuple(children), len(masks))
        if first == len(masks):
            masks.extend(children[::2])
            first_child.extend(children[1::2])
        return first

    def store_below(depth: int) -> None:
        # In sorted order, a branch that has been left never grows again.
        while len(path) > depth + 1:
            mask, *children = path.pop()
            path[-1] += mask, store(children)

    previous = ""
    for word in sorted(words):
        depth = 0
        while depth < len(previous) and word[depth] == previous[depth]:
            depth += 1
        store_below(depth)
        for letter in word[depth:]:
            path[-1][0] |= bits[letter]
            path.append([0])
        path[-1][0] |= words[word]
        previous = word
    store_below(0)
    masks[ROOT], first_child[ROOT] = path[0][0], store(path[0][1:])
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
