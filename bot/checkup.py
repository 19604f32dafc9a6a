"""The checks behind `tumbleword doctor`. None changes anything, so the bot can be running."""

import asyncio
import os
import shlex
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import SecretStr

from bot.application import ask_discord
from bot.settings import ENV_FILE, load_settings
from cogs.engine import clock
from core.errors import InputError
from data.storage.files import check, check_languages

LEAST_FREE_MB = 50


@dataclass(frozen=True)
class Finding:
    subject: str
    detail: str
    ok: bool = False


def examine() -> Iterator[Finding]:
    try:
        settings = load_settings()
    except InputError as refusal:
        yield Finding("Settings", f"{refusal}\nThe other checks need the settings.")
        return
    source = f"{ENV_FILE.resolve()} and " if ENV_FILE.is_file() else ""
    yield Finding("Settings", f"Read from {source}the environment.", ok=True)
    yield from _privacy("Settings", ENV_FILE.resolve())
    try:
        yield from _database(settings.database_path.resolve())
    except InputError as refusal:
        yield Finding("Database", str(refusal))
    except OSError as error:
        yield Finding("Database", f"{error}. Correct DATABASE_PATH, or the folder's owner.")
    try:
        yield from _discord(settings.discord_token)
    except InputError as refusal:
        yield Finding("Token", str(refusal))


def _database(path: Path) -> Iterator[Finding]:
    folder = next(parent for parent in (*path.parents, path) if parent.exists())
    if not folder.is_dir() or not os.access(folder, os.W_OK | os.X_OK):
        raise InputError(f"Cannot write in {folder}. Set DATABASE_PATH to a file somewhere else.")
    if not path.exists():
        yield Finding("Database", f"{path} will be made at the first run.", ok=True)
    elif not os.access(path, os.R_OK | os.W_OK):
        raise InputError(f"Cannot write to {path}. Give it to the user who runs the bot.")
    else:
        yield Finding("Database", f"{path} is sound (format {check(path)}).", ok=True)
        yield from _privacy("Database", path)
        check_languages(path)
    if (free := shutil.disk_usage(folder).free // 10**6) < LEAST_FREE_MB:
        yield Finding("Database", f"Only {free} MB is free in {folder}. Make some room.")


def _privacy(subject: str, path: Path) -> Iterator[Finding]:
    # Windows keeps access rights elsewhere, and reports every file as open to all.
    if os.name == "posix" and path.is_file() and path.stat().st_mode & 0o077:
        fix = shlex.join(["chmod", "600", str(path)])
        yield Finding(subject, f"Other users of this machine can open {path.name}. Run: {fix}")


def _discord(token: SecretStr) -> Iterator[Finding]:
    application = asyncio.run(ask_discord(token))
    yield Finding("Token", f"Discord knows it as {application.name}.", ok=True)
    complaint = clock.complaint()
    yield Finding("Clock", complaint or "It agrees with Discord's.", ok=not complaint)
    if application.message_content:
        yield Finding("Intent", "Message content is on, so typed words count.", ok=True)
    else:
        yield Finding("Intent", application.intent_steps)
    for obstacle in application.obstacles:
        yield Finding("Portal", obstacle)
    yield Finding("Invite", application.invite_link, ok=True)
    application.check_connections()
