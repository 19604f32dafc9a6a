"""The one way that a value becomes stored JSON, and comes back typed and checked."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import msgspec

T = TypeVar("T")
Json = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Codec(Generic[T]):
    """A new field needs only a default. For any other change, append a function to `upgrades`
    that rewrites the JSON of the version before. JSON that names no version is version 0."""

    shape: type[T]
    upgrades: Sequence[Callable[[Json], Json]] = ()

    def encode(self, value: T) -> str:
        # The hook is for a Mapping that is not a dict.
        fields = {"version": len(self.upgrades), **msgspec.to_builtins(value, enc_hook=dict)}
        return msgspec.json.encode(fields).decode()

    def decode(self, text: str) -> T:
        fields = msgspec.json.decode(text, type=Json)
        for upgrade in self.upgrades[fields.get("version", 0) :]:
            fields = upgrade(fields)
        return msgspec.convert(fields, self.shape)
