"""What a load measured, and the table that sets it beside its target."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

NEVER = math.inf


@dataclass(frozen=True, slots=True)
class Figure:
    name: str
    # None where it does not apply, as for the baseline's database.
    value: float | None
    unit: str = ""
    limit: float | None = None
    least: float | None = None

    @property
    def met(self) -> bool:
        if self.value is None:
            return True
        if self.limit is not None:
            return self.value <= self.limit
        return self.least is None or self.value >= self.least

    @property
    def target(self) -> str:
        if self.limit is not None:
            return f"≤ {self.limit:,g} {self.unit}".strip() if self.limit else "0"
        return "" if self.least is None else f"≥ {self.least:,g} {self.unit}".strip()

    def __str__(self) -> str:
        if self.value is None:
            return "n/a"
        decimals = 0 if isinstance(self.value, int) or self.unit == "%" else 2
        shown = "never" if self.value == NEVER else f"{self.value:,.{decimals}f} {self.unit}"
        return f"{shown:>10} {('pass' if self.met else 'MISS') if self.target else '':4}"


def percentile(values: Iterable[float], share: float) -> float:
    """By nearest rank. Having measured nothing is a miss."""
    ordered = sorted(values)
    return ordered[math.ceil(len(ordered) * share) - 1] if ordered else NEVER


def print_table(columns: Mapping[str, Sequence[Figure]]) -> None:
    named = {bot: {figure.name: figure for figure in figures} for bot, figures in columns.items()}
    rows = {figure.name: figure.target for figures in columns.values() for figure in figures}
    print(f"  {'':44}{'target':>10}", *(f"{bot:>16}" for bot in columns))
    for name, target in rows.items():
        cells = (f"{figures.get(name, '')!s:>16}" for figures in named.values())
        print(f"  {name:44}{target:>10}", *cells, flush=True)
