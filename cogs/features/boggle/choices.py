"""The choices that Boggle's options offer, wherever they are asked for."""

from discord.app_commands import Choice

from core.boggle.computer import Level
from core.boggle.modes import MODES
from core.boggle.sizes import SIZES, Density

MODE_CHOICES = [
    Choice(name=f"{mode.title}: {mode.rule}", value=mode.key) for mode in MODES.values()
]
SIZE_CHOICES = [Choice(name=f"{side}×{side}", value=side) for side in SIZES]
LEVEL_CHOICES = [Choice(name=level.value, value=level.value) for level in Level]
DENSITY_CHOICES = [Choice(name=density.value, value=density.value) for density in Density]
