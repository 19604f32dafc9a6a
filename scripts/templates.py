"""Finds every text that members read: templates in the source, and the commands' descriptions."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from discord import app_commands

from bot.client import create_bot
from bot.settings import Settings

ROOT = Path(__file__).parent.parent
PACKAGES = ("bot", "cogs", "core", "data")
NOTE_MARK = "# Translators:"
LONGEST_DESCRIPTION = 100
# What each function's leading arguments are.
_TEXTS = {
    "tr": ("text",),
    "phrase": ("text",),
    "RefusalError": ("text",),
    "tr_count": ("text", "plural"),
    "phrase_count": ("text", "plural"),
    "tr_as": ("context", "text"),
    "phrase_as": ("context", "text"),
}
# Discord's limits on the parts of a control, by their place or name in a call.
_LIMITS: dict[str, dict[int | str, int]] = {
    "Button": {0: 80},
    "primary": {0: 80},
    "Menu": {0: 150, 2: 100},
    "Form": {0: 45, "title": 45, 2: 45, "label": 45, 3: 100, "placeholder": 100},
    "Card": {0: 256},
    "choice": {0: 100},
}


@dataclass(frozen=True)
class Template:
    text: str
    source: str
    plural: str | None = None
    context: str | None = None
    note: str = ""
    longest: int | None = None


def templates() -> list[Template]:
    paths = sorted(path for package in PACKAGES for path in (ROOT / package).rglob("*.py"))
    found = [
        template
        for path in paths
        for template in in_source(path.read_text("utf-8"), path.relative_to(ROOT).as_posix())
    ]
    return [*found, *_descriptions()]


def in_source(source: str, name: str) -> Iterator[Template]:
    tree, lines = ast.parse(source), source.splitlines()
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    limits = {
        inner: limit
        for call in calls
        for place, part in [*enumerate(call.args), *((k.arg, k.value) for k in call.keywords)]
        if (limit := _LIMITS.get(_callee(call), {}).get(place))
        for inner in ast.walk(part)
    }
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if not (roles := _TEXTS.get(_callee(call))) or name == "core/phrases.py":
            continue
        parts = dict(zip(roles, call.args, strict=False))
        if all(isinstance(part, ast.Constant) for part in parts.values()):
            texts = {role: part.value for role, part in parts.items()}
            yield Template(source=name, note=_note(lines, call), longest=limits.get(call), **texts)
        elif _callee(call) != "RefusalError" or call.keywords or _holds_bare_text(call.args[0]):
            raise ValueError(f"{name}:{call.lineno}: a template must be a plain literal.")


def _callee(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _holds_bare_text(node: ast.AST) -> bool:
    """A refusal may be given a phrase in place of its template."""
    if isinstance(node, ast.IfExp):
        return _holds_bare_text(node.body) or _holds_bare_text(node.orelse)
    return isinstance(node, ast.Constant | ast.JoinedStr | ast.BinOp)


def _note(lines: list[str], call: ast.Call) -> str:
    """From the comment lines right above the call."""
    comments: list[str] = []
    for line in map(str.strip, reversed(lines[: call.lineno - 1])):
        if not line.startswith("#"):
            break
        comments.insert(0, line)
    return " ".join(comments).partition(NOTE_MARK)[2].replace(" # ", " ").strip()


def _descriptions() -> Iterator[Template]:
    for cog in create_bot(Settings(_env_file=None)).feature_cogs():
        for command in filter(None, [cog.app_command, *cog.walk_app_commands()]):
            described = {f"/{command.qualified_name}": command.description}
            if isinstance(command, app_commands.Command):
                described |= {
                    f"/{command.qualified_name} {option.display_name}": option.description
                    for option in command.parameters
                }
            for usage, text in described.items():
                yield Template(text, "commands", note=usage, longest=LONGEST_DESCRIPTION)
