import pkgutil
import re
from pathlib import Path

import pytest
from discord import app_commands

from bot.cli import verbs

ROOT = Path(__file__).parent.parent
REFERENCE = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")


async def test_the_reference_lists_exactly_the_command_tree(club):
    def usage(command):
        options = [
            option.display_name if option.required else f"[{option.display_name}]"
            for option in command.parameters
        ]
        return " ".join([f"/{command.qualified_name}", *options])

    tree = club.env.bot.tree.walk_commands()
    commands = {usage(each) for each in tree if isinstance(each, app_commands.Command)}
    assert set(re.findall(r"^\| `(/.*?)` \|", REFERENCE, re.MULTILINE)) == commands


def test_the_reference_lists_every_verb():
    listed = re.findall(r"^\| `tumbleword (\w+)", REFERENCE, re.MULTILINE)
    assert sorted(listed) == [verb.name for verb in pkgutil.iter_modules(verbs.__path__)]


@pytest.mark.parametrize(
    "page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]), ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
