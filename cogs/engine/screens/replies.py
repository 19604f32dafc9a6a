"""Answering an interaction."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord

from cogs.engine import clock
from cogs.engine.screens.screen import Screen

# Discord waits three seconds for a first response. The rest is for the journey.
PATIENCE_SECONDS = 1.5
_PLACEHOLDER_IS_PRIVATE = "placeholder is private"


async def defer(
    interaction: discord.Interaction, private: bool = True, in_place: bool = False
) -> None:
    if not in_place:
        interaction.extras[_PLACEHOLDER_IS_PRIVATE] = private
    await interaction.response.defer(ephemeral=private, thinking=not in_place)


@asynccontextmanager
async def defer_if_slow(
    interaction: discord.Interaction, *, private: bool = True, in_place: bool = False
) -> AsyncIterator[None]:
    """Defer the response only if the block turns out slow, so a quick answer costs one call.

    Answer after the block: with `replace` if `in_place`, and otherwise with `reply`.
    """
    deferrals: list[asyncio.Task[None]] = []

    def start_deferring() -> None:
        if not interaction.response.is_done():
            deferrals.append(asyncio.create_task(defer(interaction, private, in_place)))

    age = clock.now() - clock.of_id(interaction.id)
    timer = asyncio.get_running_loop().call_later(max(0.2, PATIENCE_SECONDS - age), start_deferring)
    try:
        yield
    finally:
        timer.cancel()
        for deferral in deferrals:
            await deferral


async def reply(
    interaction: discord.Interaction, screen: Screen | str, *, private: bool = True
) -> int:
    """Answer with a new message, and return its id."""
    screen = Screen(screen) if isinstance(screen, str) else screen
    if not interaction.response.is_done():
        response = await interaction.response.send_message(
            **screen.for_sending(), ephemeral=private
        )
        return response.message_id or 0
    placeholder = interaction.extras.pop(_PLACEHOLDER_IS_PRIVATE, None)
    if placeholder == private:
        return (await interaction.edit_original_response(**screen.for_editing())).id
    if placeholder is not None:
        # Deferring fixed who sees the placeholder, and a follow-up would take its place.
        await interaction.edit_original_response(content="…")
        await interaction.delete_original_response()
    message: discord.WebhookMessage = await interaction.followup.send(
        **screen.for_sending(), ephemeral=private, wait=True
    )
    return message.id


async def replace(interaction: discord.Interaction, screen: Screen) -> None:
    """Answer by changing the message that was pressed."""
    if interaction.response.is_done():
        await interaction.edit_original_response(**screen.for_editing())
    else:
        await interaction.response.edit_message(**screen.for_editing())


def from_private_message(interaction: discord.Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


async def show(interaction: discord.Interaction, screen: Screen) -> None:
    """Answer privately, reusing the private message that was pressed so that none pile up."""
    if from_private_message(interaction):
        await replace(interaction, screen)
    else:
        await reply(interaction, screen)
