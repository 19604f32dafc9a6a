"""Fails when SimCord changes a private name that the demo or the tests lean on."""

import inspect
import re
from importlib import resources
from pathlib import Path

import pytest
import simcord

from bot.demo import simcord_internals

ROOT = Path(simcord_internals.__file__).parents[2]
OUR_SCRIPT = (ROOT / "bot/demo/live_page.js").read_text("utf-8")
OUR_STYLE = (ROOT / "bot/demo/live_page.css").read_text("utf-8")


def theirs(*names):
    static = resources.files("simcord.preview") / "static"
    return "\n".join((static / name).read_text("utf-8") for name in names)


def parameters(function):
    return list(inspect.signature(function).parameters)


async def test_each_private_name_is_as_the_module_expects(club):
    await club.start()
    form = await club.press(club.ann, "Guess")
    env = club.env
    async with env.preview(club.channel, viewers=[club.ann], layout="channel") as preview:
        await preview.show(form)
        page = preview._get_page("python")
        pinned = {
            "_action": parameters(preview._action) == ["context_id", "body"],
            "_server": preview._server.port is not None,
            "_static": parameters(preview._server._static) == ["request"],
            "_initial_target": len(parameters(preview._initial_target)) == 2,
            "_closed": preview._closed is False,
            "_advance_presentation_time": parameters(preview._advance_presentation_time) == [],
            "_publish_message_pages": "reason" in parameters(preview._publish_message_pages),
            "_get_page": page.revision > 0,
            "_interaction": page.modal._interaction.source_message_id == club.live.id,
            "_advancing": env._advancing is False,
            "_settle_internal": "idle" in simcord.Env._settle_internal.__kwdefaults__,
            "_capture_manager": preview._capture_manager is not None,
            "_browser": preview._capture_manager._browser is None,
            "_gateway_feed": len(parameters(env._gateway_feed)) == 2,
        }
    assert [name for name, holds in pinned.items() if not holds] == []
    assert set(re.findall(r"\.(_[a-z]\w*)", inspect.getsource(simcord_internals))) == set(pinned)


def test_no_other_module_reaches_into_simcord():
    reach = re.compile(r"(\benv|\._env|preview|backend|simcord|\bEnv)\._[a-z]")
    folders = ["bot", "cogs", "tests", "scripts", "benchmarks"]
    files = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    reaching = {path.name for path in files if reach.search(path.read_text("utf-8"))}
    assert reaching == {"simcord_internals.py", "test_simcord_internals.py"}


@pytest.mark.parametrize(
    ("owner", "source"),
    [("ui", "app.js"), ("state", "app.js"), ("actions", "actions.js"), ("composer", "composer.js")],
)
def test_the_page_still_has_what_our_script_uses(owner, source):
    assert re.search(rf"^const {owner} = ", theirs("app.js"), re.MULTILINE)
    used = set(re.findall(rf"(?<![.\w-]){owner}\.(\w+)", OUR_SCRIPT))
    assert used
    assert used <= set(re.findall(r"(\w+)[:,]", theirs(source)))


def test_the_page_still_has_the_functions_and_elements_that_we_name():
    assert {"request", "syncActionContext", "updateActionStatus"} <= set(
        re.findall(r"(?:^function|,) (\w+)[(,]", theirs("app.js"), re.MULTILINE)
    )
    selectors = " ".join(re.findall(r'(?:closest|matches|querySelectorAll)\("(.*?)"', OUR_SCRIPT))
    style = re.sub(r"/\*.*?\*/", "", OUR_STYLE)
    named = set(re.findall(r"[#.]([a-z][\w-]+)", f"{selectors} {style}")) - {"trouble"}
    assert named <= set(re.findall(r"[\w-]+", theirs("index.html", "commands.js", "text.js")))
