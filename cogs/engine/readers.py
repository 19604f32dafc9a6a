"""Which language a message is read in: the server's if it is shared, and else the member's."""

import discord

from core.languages.language import ENGLISH, Language
from core.phrases import speak
from data.bundled import languages
from data.storage import servers
from data.storage.database import Database


class ServerLanguages:
    """Each server's language, kept in memory so that no message waits for a query."""

    def __init__(self) -> None:
        self._codes: dict[int, str] = {}

    async def read(self, database: Database) -> None:
        self._codes = await database.read(servers.languages)

    def note(self, guild_id: int, code: str) -> None:
        """Call it once the change is stored."""
        self._codes[guild_id] = code

    def of(self, guild_id: int) -> Language:
        return languages.load(self._codes.get(guild_id, ENGLISH))


def begin(interaction: discord.Interaction, server_languages: ServerLanguages) -> None:
    """The client calls this for every interaction, so a handler starts in the member's language."""
    server = server_languages.of(interaction.guild_id or 0)
    own = languages.for_locale(interaction.locale.value)
    member = languages.load(own) if own else server
    # Where a member brought the app along, the server has no settings.
    installed = interaction.guild_id and not _only_on_members_account(interaction)
    interaction.extras["languages"] = member, server if installed else member
    speak(member)


def member_language(interaction: discord.Interaction) -> Language:
    """Their Discord's, or the server's if that one is not bundled."""
    language: Language = interaction.extras["languages"][0]
    return language


def shared_language(interaction: discord.Interaction) -> Language:
    """What is read and played here unless another is asked for. In a DM it is the member's."""
    language: Language = interaction.extras["languages"][1]
    return language


def _only_on_members_account(interaction: discord.Interaction) -> bool:
    return interaction.is_user_integration() and not interaction.is_guild_integration()
