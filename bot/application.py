"""What Discord says of the owner's application, and the steps when something is wrong."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import aiohttp
import discord
from pydantic import SecretStr

from cogs.engine import clock
from cogs.engine.permissions import INVITE_PERMISSIONS
from cogs.engine.sending.transport import watching_discord_py
from core.errors import InputError

PORTAL = "https://discord.com/developers/applications"
TOKEN_STEPS = f"""\
  1. Open {PORTAL} and choose your application, or New Application.
  2. On its Bot page, press Reset Token and copy the token.
  3. Run `tumbleword setup` and paste it, or set DISCORD_TOKEN in .env or the environment."""
NO_TOKEN = f"""\
DISCORD_TOKEN is not set. To get a token:
{TOKEN_STEPS}
To play without one, run `tumbleword demo`."""
WRONG_TOKEN = f"""\
Discord refused the token in DISCORD_TOKEN: it is mistyped, or has been reset. To get a new one:
{TOKEN_STEPS}"""
PATIENCE_SECONDS = 30
# Discord resets the token of a bot that uses up its day's connections, as a crash loop would.
SPARE_CONNECTIONS = 20
PLENTY_OF_CONNECTIONS = 900
LONGEST_PAUSE_SECONDS = 300


class TokenError(InputError):
    """The token is missing or wrong."""


@dataclass(frozen=True)
class Application:
    id: int
    name: str
    message_content: bool
    needs_code_grant: bool
    has_endpoint_url: bool
    connections_left: int
    hours_to_more_connections: float

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.id, permissions=INVITE_PERMISSIONS)

    @property
    def intent_steps(self) -> str:
        return (
            "The message content intent is off, so words typed in a server's chat do not count,"
            " and players have to use the Guess button. To switch it on:\n"
            f"  1. Open {PORTAL}/{self.id}/bot\n"
            "  2. Under Privileged Gateway Intents, turn on Message Content Intent, and save.\n"
            "  3. Restart the bot if it is running."
        )

    @property
    def obstacles(self) -> list[str]:
        """Switches in the portal that stop anyone from playing, each with its fix."""
        found = []
        if self.needs_code_grant:
            found.append(
                "The invite link will not work until you turn off Requires OAuth2 Code Grant"
                f" at {PORTAL}/{self.id}/bot"
            )
        if self.has_endpoint_url:
            found.append(
                "Commands will not reach the bot until you clear Interactions Endpoint URL"
                f" at {PORTAL}/{self.id}/information"
            )
        return found

    @property
    def pause_seconds(self) -> float:
        """How long to wait before connecting, so that a crash loop's connections last the day."""
        if self.connections_left >= PLENTY_OF_CONNECTIONS:
            return 0
        spare = max(self.connections_left - SPARE_CONNECTIONS, 1)
        return min(self.hours_to_more_connections * 3600 / spare, LONGEST_PAUSE_SECONDS)

    def check_connections(self) -> None:
        if self.connections_left <= SPARE_CONNECTIONS:
            raise InputError(
                f"The bot may connect only {self.connections_left} more times today, and Discord"
                " resets its token if they run out. Look in the log for what keeps restarting it,"
                f" and start it again in {self.hours_to_more_connections:.1f} hours."
            )


async def ask_discord(token: SecretStr) -> Application:
    """Check the token and read the application's switches, without using up a connection."""
    secret = token.get_secret_value()
    if not secret:
        raise TokenError(NO_TOKEN)
    if not (secret.isascii() and secret.isprintable()):  # No HTTP header could carry it.
        raise TokenError(WRONG_TOKEN)
    clock.start()
    # The bot has no use for voice, so its missing libraries are not worth a warning.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        with explaining_refusals():
            async with (
                discord.AutoShardedClient(
                    intents=discord.Intents(guilds=True), http_trace=watching_discord_py()
                ) as client,
                asyncio.timeout(PATIENCE_SECONDS),
            ):
                await client.login(secret)
                connections = await client.fetch_session_start_limits()
    except TimeoutError:
        raise _unreachable(f"no answer in {PATIENCE_SECONDS} seconds") from None
    found = client.application
    assert found is not None  # Logging in fetched it.
    flags = found.flags
    return Application(
        id=found.id,
        name=found.name,
        message_content=flags.gateway_message_content or flags.gateway_message_content_limited,
        needs_code_grant=found.bot_require_code_grant,
        has_endpoint_url=bool(found.interactions_endpoint_url),
        connections_left=connections.remaining,
        hours_to_more_connections=connections.reset_after / 3_600_000,
    )


@contextmanager
def explaining_refusals() -> Iterator[None]:
    """Turn each way that Discord can turn the bot away into its cause and next step."""
    try:
        yield
    except discord.LoginFailure:
        raise TokenError(WRONG_TOKEN) from None
    except discord.PrivilegedIntentsRequired:
        raise InputError(
            "The message content intent was switched off. Start the bot again to go on without"
            " it, or run `tumbleword doctor` for the steps to switch it on."
        ) from None
    except discord.ConnectionClosed as closed:
        if closed.code == 4004:
            raise TokenError(WRONG_TOKEN) from None
        if closed.code in (4010, 4011):
            raise InputError(
                "Discord refused the shards. Raise SHARD_COUNT to one for each 1,000 servers,"
                " or remove it and SHARD_IDS to let Discord choose."
            ) from None
        raise
    except (aiohttp.ClientError, discord.DiscordServerError, discord.GatewayNotFound) as error:
        raise _unreachable(str(error)[:200]) from None
    except discord.HTTPException as error:
        if error.status == 400:  # Our mistake, and not the owner's.
            raise
        raise _unreachable(f"it answered {error.status}") from None


def _unreachable(reason: str) -> InputError:
    return InputError(
        f"Could not reach Discord ({reason}). Check this machine's network and"
        " https://discordstatus.com, then try again."
    )
