"""How well known a word is."""

from enum import IntEnum


class Tier(IntEnum):
    """From best known to least. A rude word scores when typed, but is never volunteered."""

    BASIC = 1
    COMMON = 2
    FAMILIAR = 3
    UNUSUAL = 4
    RARE = 5
    RUDE = 6

    @property
    def is_common(self) -> bool:
        return self <= Tier.COMMON
