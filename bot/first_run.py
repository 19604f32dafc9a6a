"""The conversation behind `tumbleword setup`."""

import asyncio
import os

import dotenv
import typer
from pydantic import SecretStr

from bot.application import PORTAL, Application, TokenError, ask_discord
from bot.settings import ENV_FILE, load_settings
from core.errors import InputError

TRIES = 3
WELCOME = f"""\
Tumbleword needs a Discord application of its own, which is free.

  1. Open {PORTAL}, press New Application and name it.
  2. On its Bot page, turn on Message Content Intent, and save.
  3. On the same page, press Reset Token and copy the token.
"""


def walk_through() -> None:
    known = load_settings().discord_token
    _say(WELCOME)
    token, application = _ask_for_token(known)
    _save(token)
    _say(f"That is the token of {application.name}. It is saved in {ENV_FILE.resolve()}.")
    if os.environ.get("DISCORD_TOKEN", "").strip() not in ("", token.get_secret_value()):
        _say("The environment has another DISCORD_TOKEN, which wins over the file. Unset it.")
    while not application.message_content:
        _say(f"\n{application.intent_steps}")
        if not _wants_another_look():
            break
        application = asyncio.run(ask_discord(token))
    for obstacle in application.obstacles:
        _say(f"\n{obstacle}")
    _say("\nAdd the bot to your server with this link, then run `tumbleword run` in this folder:")
    typer.echo(application.invite_link)


def _ask_for_token(known: SecretStr) -> tuple[SecretStr, Application]:
    question = "Paste the token (it stays hidden)"
    if known:
        question += ", or press Enter to keep the one you have"
    for _ in range(TRIES):
        typed = typer.prompt(question, default="", show_default=False, hide_input=True, err=True)
        token = SecretStr(typed.strip().strip("\"'").removeprefix("Bot ")) or known
        try:
            return token, asyncio.run(ask_discord(token))
        except TokenError:
            _say(
                "Discord refused that. The token is on the Bot page, about 70 characters with two"
                " dots. It is not the Application ID, the Public Key or the Client Secret."
                if token
                else "Nothing was pasted. In some terminals, paste is a right click."
            )
    raise InputError("Nothing was saved. Press Reset Token, and run `tumbleword setup` again.")


def _wants_another_look() -> bool:
    try:
        return typer.confirm("Check again?", default=True, err=True)
    except typer.Abort:  # The token is saved, so finish with the link all the same.
        return False


def _save(token: SecretStr) -> None:
    path = ENV_FILE.resolve()
    try:
        # Private first, so that the token is never in a file that others can read.
        path.touch(mode=0o600)
        path.chmod(0o600)
        dotenv.set_key(path, "DISCORD_TOKEN", token.get_secret_value(), quote_mode="never")
    except OSError as error:
        raise InputError(
            f"Cannot write {path}: {error.strerror}. Run this in a folder of your own."
        ) from None


def _say(text: str) -> None:
    typer.echo(text, err=True)
