"""Answering an interaction, always in time."""

import asyncio

import discord

from cogs.engine import clock, permissions
from cogs.engine.readers import shared_language
from cogs.engine.screens.screen import Form, Screen
from core.errors import RefusalError
from core.phrases import speak

# Discord waits three seconds for a first response. The rest is for the journey.
DEFER_SECONDS = 1.5


def defer_if_slow(interaction: discord.Interaction) -> None:
    """The client calls this for every interaction, so no handler can miss Discord's deadline."""

    def start() -> None:
        if not interaction.response.is_done():
            # The handler may yet change the message that was pressed, so that gets no placeholder.
            deferral = _defer(interaction, thinking=interaction.message is None)
            interaction.extras["deferral"] = asyncio.create_task(deferral)

    if interaction.type is not discord.InteractionType.autocomplete:
        wait = max(0.2, DEFER_SECONDS - (clock.now() - clock.of_id(interaction.id)))
        if "timer" not in interaction.extras:
            interaction.extras["timer"] = asyncio.get_running_loop().call_later(wait, start)


def expect_public(interaction: discord.Interaction) -> None:
    """Say early that the answer will be public, since a deferral fixes who sees it.

    From here on, the handler speaks the server's language.
    """
    permissions.require_member_may_post(interaction)
    interaction.extras["public"] = True
    speak(shared_language(interaction))


async def defer(interaction: discord.Interaction) -> None:
    """Have Discord accept the interaction now. It raises if Discord will take no answer."""
    if await _is_unanswered(interaction):
        await _defer(interaction, thinking=not from_private_message(interaction))


async def _defer(interaction: discord.Interaction, *, thinking: bool) -> None:
    private = "public" not in interaction.extras
    await interaction.response.defer(ephemeral=private, thinking=thinking)
    if thinking:
        interaction.extras["placeholder is private"] = private


async def _is_unanswered(interaction: discord.Interaction) -> bool:
    """Stops the timer, and waits for a deferral that it has already begun."""
    if timer := interaction.extras.setdefault("timer", None):
        timer.cancel()
    if deferral := interaction.extras.pop("deferral", None):
        await deferral
    return not interaction.response.is_done()


async def open_form(interaction: discord.Interaction, form: Form) -> None:
    if not await _is_unanswered(interaction):
        raise RefusalError("I was too slow to open the form. Try again.")
    await interaction.response.send_modal(form.modal(interaction.id))


async def acknowledge(interaction: discord.Interaction) -> None:
    """Answer a press with no message of its own."""
    if await _is_unanswered(interaction):
        await interaction.response.defer()


async def reply(
    interaction: discord.Interaction, screen: Screen | str, *, private: bool = True
) -> int:
    """Answer with a new message, and return its id."""
    screen = Screen(screen) if isinstance(screen, str) else screen
    if await _is_unanswered(interaction):
        response = await interaction.response.send_message(
            **screen.for_sending(), ephemeral=private
        )
        return response.message_id or 0
    placeholder = interaction.extras.pop("placeholder is private", None)
    # An edit notifies nobody, so a ping needs a new message.
    if placeholder == private and not screen.pings:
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
    parts = screen.for_editing()
    if interaction.message and _has_uploads(interaction.message, screen):
        del parts["attachments"]
    if await _is_unanswered(interaction):
        await interaction.response.edit_message(**parts)
    else:
        await interaction.edit_original_response(**parts)


def _has_uploads(message: discord.Message, screen: Screen) -> bool:
    described = [upload.alt_text for upload in screen.uploads if upload.fully_described]
    shown = [attachment.description for attachment in message.attachments]
    return 0 < len(screen.uploads) == len(described) and described == shown


def from_private_message(interaction: discord.Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


async def show(interaction: discord.Interaction, screen: Screen) -> None:
    """Answer privately, reusing the private message that was pressed so that none pile up."""
    if from_private_message(interaction):
        await replace(interaction, screen)
    else:
        await reply(interaction, screen)
