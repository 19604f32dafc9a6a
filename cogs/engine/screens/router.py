"""Routes buttons, menus and forms to handlers by their ids, so that all outlive a restart."""

import inspect
import re
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

import discord

from cogs.engine.screens.errors import explain
from core.errors import RefusalError
from core.phrases import phrase

Handler = Callable[..., Awaitable[None]]
H = TypeVar("H", bound=Handler)

OUT_OF_DATE = phrase("That button is out of date. Run its command again.")
_ARGUMENT = {int: re.compile(r"[0-9]{1,19}"), str: re.compile(r"[\w.-]*", re.ASCII)}


def control(action: str) -> Callable[[H], H]:
    """Mark a cog's method as the handler of `action:argument:...`.

    After the interaction it takes one `int` or `str` for each argument.
    """

    def mark(method: H) -> H:
        method.__dict__["action"] = action
        return method

    return mark


def entered(interaction: discord.Interaction) -> str:
    """What was typed in the form, or chosen in the menu."""
    data: Any = interaction.data or {}
    for part in data.get("components", ()):
        if "component" in part:
            return str(part["component"].get("value", ""))
    return "".join(data.get("values", ()))


class Router:
    def __init__(self) -> None:
        self._handlers: dict[str, tuple[Handler, list[type]]] = {}

    def add(self, cog: object) -> None:
        for name, method in inspect.getmembers(type(cog), inspect.iscoroutinefunction):
            if action := getattr(method, "action", None):
                if action in self._handlers:
                    raise ValueError(f"Two handlers claim the action {action!r}")
                handler = getattr(cog, name)
                _, *parameters = inspect.signature(handler, eval_str=True).parameters.values()
                self._handlers[action] = handler, [each.annotation for each in parameters]

    def resolve(self, route: str) -> tuple[Handler, list[int | str]]:
        action, *texts = route.partition("~")[0].split(":")
        handler, kinds = self._handlers.get(action, (None, []))
        if handler is None or len(texts) != len(kinds):
            raise RefusalError(OUT_OF_DATE)
        arguments: list[int | str] = []
        for kind, text in zip(kinds, texts, strict=True):
            if not _ARGUMENT[kind].fullmatch(text) or (kind is int and int(text) >= 2**63):
                raise RefusalError(OUT_OF_DATE)
            arguments.append(kind(text))
        return handler, arguments

    async def dispatch(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data or {}
        if "custom_id" not in data:
            return
        try:
            handler, arguments = self.resolve(data["custom_id"])
            await handler(interaction, *arguments)
        except Exception as error:
            await explain(interaction, error)
