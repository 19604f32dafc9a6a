"""Messages and forms as plain values, and their conversion for discord.py."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

import discord

from cogs.engine.screens import text
from core.phrases import tr, tr_as

COLOUR = discord.Colour(0xE8A33D)
PAGE_LENGTH = 1500
_BOARD_OR_CLOCK = re.compile(r"```.*?```|<t:\d+:R>", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Button:
    """`route` is `action:argument:...`, and names a `@control` handler."""

    label: str
    route: str
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False

    def item(self) -> discord.ui.Item[Any]:
        return discord.ui.Button(
            label=self.label, custom_id=self.route, style=self.style, disabled=self.disabled
        )


@dataclass(frozen=True, slots=True)
class Menu:
    """Its options are (label, value) pairs, 25 at most."""

    placeholder: str
    route: str
    options: tuple[tuple[str, str], ...]

    def item(self) -> discord.ui.Item[Any]:
        options = [discord.SelectOption(label=label, value=value) for label, value in self.options]
        return discord.ui.Select(
            placeholder=self.placeholder, custom_id=self.route, options=options
        )


@dataclass(frozen=True, slots=True)
class Upload:
    name: str
    content: bytes
    alt_text: str | None = None
    # Whether the same alt text means the same picture, which then need not be sent again.
    fully_described: bool = False


@dataclass(frozen=True, slots=True)
class Screen:
    text: str = ""
    embed: discord.Embed | None = None
    controls: Sequence[Button | Menu] = ()
    uploads: Sequence[Upload] = ()
    # The one member, or else the one role, whom a mention in the text notifies.
    pings: int | None = None
    pings_role: int | None = None

    PLAINEST: ClassVar = 2

    def plainer(self, steps: int) -> "Screen":
        """For when Discord refuses the content: first without files, and at the plainest without
        anything that a member chose, such as names and words."""
        if not steps:
            return self
        if steps < self.PLAINEST:
            return replace(self, uploads=())
        kept = [part.replace("<t:", "⏳ <t:") for part in _BOARD_OR_CLOCK.findall(self.text)]
        buttons = [control for control in self.controls if isinstance(control, Button)]
        return Screen(
            "\n".join([*kept, "-# " + tr("Discord's filters refused the rest.")]), controls=buttons
        )

    def for_sending(self) -> dict[str, Any]:
        parts: dict[str, Any] = {"content": self.text or None}
        if self.embed:
            parts["embed"] = self.embed
        if self.controls:
            parts["view"] = self._view()
        if self.uploads:
            parts["files"] = self._files()
        if self.pings:
            parts["allowed_mentions"] = discord.AllowedMentions(users=[discord.Object(self.pings)])
        elif role := self.pings_role:
            parts["allowed_mentions"] = discord.AllowedMentions(roles=[discord.Object(role)])
        return parts

    def for_editing(self, shown: "Screen | None" = None) -> dict[str, Any]:
        """Controls and files that the message is known to show already are not sent again."""
        parts: dict[str, Any] = {"content": self.text or None, "embed": self.embed}
        if shown is None or shown.uploads != self.uploads:
            parts["attachments"] = self._files()
        if shown is None or shown.controls != self.controls:
            parts["view"] = self._view() if self.controls else None
        return parts

    def _files(self) -> list[discord.File]:
        return [
            discord.File(io.BytesIO(upload.content), upload.name, description=upload.alt_text)
            for upload in self.uploads
        ]

    def _view(self) -> discord.ui.View:
        view = discord.ui.View(timeout=None)
        for control in self.controls:
            view.add_item(control.item())
        # The router answers every press. discord.py keeps no stopped view in memory.
        view.stop()
        return view


@dataclass(frozen=True, slots=True)
class Form:
    """A form with one text box, under some text. `route` names a `@control` handler."""

    title: str
    route: str
    label: str
    placeholder: str = ""
    text: str = ""
    multiline: bool = False
    value: str = ""

    def modal(self, opening: int) -> discord.ui.Modal:
        # Phones show the old form again for an id that they have seen, so each opening has its own.
        modal = discord.ui.Modal(title=self.title, custom_id=f"{self.route}~{opening}")
        if self.text:
            modal.add_item(discord.ui.TextDisplay(self.text))
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id="words",
            placeholder=self.placeholder or None,
            default=self.value or None,
            style=discord.TextStyle.paragraph if self.multiline else discord.TextStyle.short,
        )
        modal.add_item(discord.ui.Label(text=self.label, component=box))
        # As with views: an abandoned form costs nothing, and one from before a restart works.
        modal.stop()
        return modal


def primary(label: str, route: str) -> Button:
    return Button(label, route, discord.ButtonStyle.primary)


class Card(discord.Embed):
    """An embed in the bot's colour. Its fields lie one under another, which suits a phone."""

    def __init__(self, title: str | None, description: str = "") -> None:
        super().__init__(title=title, description=description or None, colour=COLOUR)

    def add(self, heading: str, body: str) -> None:
        self.add_field(name=heading, value=body, inline=False)


def page_buttons(route: str, page: int, pages: int) -> list[Button]:
    """Previous and Next for a page counted from 1. The page becomes the route's last argument."""
    if pages <= 1:
        return []
    return [
        Button(tr_as("page", "Previous"), f"{route}:{page - 1}", disabled=page <= 1),
        Button(tr_as("page", "Next"), f"{route}:{page + 1}", disabled=page >= pages),
    ]


def paged(title: str, lines: Sequence[str], route: str, page: int, legend: str = "") -> Screen:
    pages = list(text.pages(lines, PAGE_LENGTH))
    page = min(max(page, 1), len(pages))
    embed = Card(title, "\n".join(pages[page - 1]))
    place = tr("Page {page} of {pages}.", page=page, pages=len(pages)) if len(pages) > 1 else ""
    embed.set_footer(text=f"{place} {legend}".strip() or None)
    return Screen(embed=embed, controls=page_buttons(route, page, len(pages)))
