"""Boggle as the engine and the other features know it: its kind, and its options' choices."""

from discord.app_commands import Choice

from cogs.engine.live.game import GameKind
from cogs.features.boggle import dice, live, private, results, starting
from cogs.features.boggle.game import KIND, BoggleGame
from core.boggle.computer import Level
from core.boggle.modes import MODES
from core.boggle.sizes import SIZES, Density
from core.boggle.teams import TEAM_COUNTS

MODE_CHOICES = [
    Choice(name=f"{mode.title}: {mode.rule}", value=mode.key) for mode in MODES.values()
]
SIZE_CHOICES = [Choice(name=f"{side}×{side}", value=side) for side in SIZES]
TEAM_CHOICES = [Choice(name=f"{count} teams", value=count) for count in TEAM_COUNTS]
LEVEL_CHOICES = [Choice(name=level.value, value=level.value) for level in Level]
DENSITY_CHOICES = [Choice(name=density.value, value=density.value) for density in Density]

BOGGLE = GameKind(
    KIND,
    BoggleGame,
    live.screen,
    private.form,
    private.receipt,
    results.screen,
    prepare=dice.prepare,
    sequel=starting.next_round,
)
