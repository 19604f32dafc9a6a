"""Boggle as the engine and the other features know it: its kind, and its options' choices."""

from discord.app_commands import Choice

from cogs.engine.live.game import GameKind
from cogs.engine.screens.choices import choice
from cogs.features.boggle import dice, live, private, results, starting
from cogs.features.boggle.game import KIND, BoggleGame
from core.boggle.computer import Level
from core.boggle.modes import MODES
from core.boggle.sizes import SIZES, Density
from core.boggle.teams import TEAM_COUNTS
from core.phrases import phrase, phrase_as, phrase_count

MODE_CHOICES = [
    # Translators: a mode's title and its rule, in a menu.
    choice(phrase("{title}: {rule}", title=mode.title, rule=mode.rule), mode.key)
    for mode in MODES.values()
]
SIZE_CHOICES = [Choice(name=f"{side}×{side}", value=side) for side in SIZES]
TEAM_CHOICES = [
    choice(phrase_count("{count} team", "{count} teams", count), count) for count in TEAM_COUNTS
]
LEVEL_CHOICES = [
    choice(phrase_as("computer level", "easy"), Level.EASY.value),
    choice(phrase_as("computer level", "medium"), Level.MEDIUM.value),
    choice(phrase_as("computer level", "hard"), Level.HARD.value),
    choice(phrase_as("computer level", "perfect"), Level.PERFECT.value),
]
DENSITY_CHOICES = [
    choice(phrase_as("density of words", "sparse"), Density.SPARSE.value),
    choice(phrase_as("density of words", "normal"), Density.NORMAL.value),
    choice(phrase_as("density of words", "rich"), Density.RICH.value),
]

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
