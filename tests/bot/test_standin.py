"""The stand-in, against plain discord.py: other tests are only as strict as it is."""

import asyncio
import io
import time
from contextlib import asynccontextmanager

import aiohttp
import discord
import pytest

from tests.standin import TOKEN, Upload, until


class Toy(discord.AutoShardedClient):
    """Keeps what it hears."""

    def __init__(self, **options):
        intents = discord.Intents(guilds=True, messages=True, message_content=True)
        super().__init__(intents=intents, guild_ready_timeout=0.01, **options)
        self.heard = []
        self.interactions = asyncio.Queue()

    async def before_identify_hook(self, shard_id, *, initial=False):
        pass

    async def on_message(self, message):
        if not message.author.bot:
            self.heard.append(message)

    async def on_interaction(self, interaction):
        self.interactions.put_nowait(interaction)


@asynccontextmanager
async def connected(**options):
    async with Toy(**options) as client:
        await client.login(TOKEN)
        task = asyncio.create_task(client.connect())
        await asyncio.wait_for(client.wait_until_ready(), 10)
        yield client
    await task


@pytest.fixture
def room(standin):
    standin.commands["go"] = {"id": "1", "name": "go", "options": [{"name": "file", "type": 11}]}
    return standin.add_server()


@pytest.fixture
def ada(standin):
    return standin.add_user("Ada")


@pytest.fixture
async def toy(room):
    async with connected() as client:
        yield client


@pytest.fixture
async def http(standin):
    """Calls with no retries and no pacing."""
    headers = {"Authorization": f"Bot {TOKEN}"}
    async with aiohttp.ClientSession(f"{standin.origin}/api/v10/", headers=headers) as session:

        async def call(method, path, **body):
            async with session.request(method, path, json=body or None) as response:
                await response.read()
                return response

        yield call


async def refusal(call):
    with pytest.raises(discord.HTTPException) as error:
        await call
    return error.value.status, error.value.code


async def test_chat_arrives_with_its_time_and_pages_back_in_order(standin, room, ada, toy):
    late = standin.chat(ada, room, "late", at=1_700_000_000.25)
    for number in range(230):
        standin.chat(ada, room, str(number))
    await until(lambda: len(toy.heard) == 231)
    assert toy.heard[0].created_at.timestamp() == 1_700_000_000.25
    pages = toy.get_channel(room.id).history(after=discord.Object(late.id), limit=None)
    assert [message.content async for message in pages] == [str(n) for n in range(230)]
    assert [call.route for call in standin.calls].count("history") == 3


async def test_a_shard_hears_only_its_servers(standin, room, ada):
    other = standin.add_server()
    async with connected(shard_count=2, shard_ids=[1]) as client:
        standin.chat(ada, room, "shard 0")
        standin.chat(ada, standin.add_dm(ada), "private")
        standin.chat(ada, other, "shard 1")
        await until(lambda: client.heard)
        assert [message.content for message in client.heard] == ["shard 1"]


async def test_a_resume_replays_and_a_new_session_does_not(standin, room, ada, toy):
    standin.gateway.drop()
    standin.chat(ada, room, "replayed")
    await until(lambda: toy.heard)
    standin.gateway.drop(resumable=False)
    standin.chat(ada, room, "lost")
    await standin.until_connected()
    standin.chat(ada, room, "twice")
    standin.gateway.repeat_last()
    await until(lambda: len(toy.heard) == 3)
    assert [message.content for message in toy.heard] == ["replayed", "twice", "twice"]
    assert (len(standin.gateway.resumes), len(standin.gateway.identifies)) == (1, 2)


async def test_heartbeats_are_recorded(standin):
    standin.heartbeat_seconds = 0.02
    async with connected():
        _, shard, gap = (await until(lambda: standin.gateway.heartbeats))[0]
    assert shard == 0
    assert gap > 0


async def test_the_intent_needs_its_switch(standin):
    standin.message_content = False
    with pytest.raises(discord.PrivilegedIntentsRequired):
        async with Toy() as client:
            await client.start(TOKEN)


async def test_a_nonce_makes_a_retry_safe(standin, room, toy):
    standin.fail("send", 503, done_anyway=True)
    channel = toy.get_channel(room.id)
    assert await refusal(channel.send("once", nonce="results")) == (503, 0)
    await channel.send("once", nonce="results")
    assert [message.text for message in room.from_bot] == ["once"]


async def test_the_sixth_send_is_refused_with_real_headers(room, http):
    answers = [await http("POST", f"channels/{room.id}/messages", content="a") for _ in range(6)]
    assert [answer.status for answer in answers] == [200] * 5 + [429]
    assert [answer.headers["X-RateLimit-Remaining"] for answer in answers] == list("432100")
    assert 0 < (await answers[-1].json())["retry_after"] <= 5.001


async def test_tokens_have_their_own_limit_and_not_the_global_one(
    standin, room, ada, http, monkeypatch
):
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now)
    logins = [await http("GET", "users/@me") for _ in range(51)]
    assert [answer.status for answer in logins] == [200] * 50 + [429]
    assert (await logins[-1].json())["global"]
    action = standin.slash(ada, room, "go")
    await http("POST", f"interactions/{action.id}/{action.token}/callback", type=5)
    original = f"webhooks/1/{action.token}/messages/@original"
    edits = [await http("PATCH", original, content="a") for _ in range(6)]
    assert [answer.status for answer in edits] == [200] * 5 + [429]


async def test_a_command_a_button_and_a_form(standin, room, ada, toy):
    command = standin.slash(ada, room, "go", file=Upload("list.txt", b"cat"))
    interaction = await toy.interactions.get()
    (upload,) = interaction.data["resolved"]["attachments"].values()
    assert await toy.http.get_from_cdn(upload["url"]) == b"cat"
    await interaction.response.defer()
    view = discord.ui.View().add_item(discord.ui.Button(label="Guess"))
    view.add_item(discord.ui.Select(options=[discord.SelectOption(label="Big")]))
    file = discord.File(io.BytesIO(b"picture"), "board.png")
    sent = await interaction.followup.send("Board", view=view, file=file, wait=True)
    assert (sent.id, await sent.attachments[0].read()) == (command.message.id, b"picture")

    standin.choose(ada, command.message, "Big")
    interaction = await toy.interactions.get()
    await interaction.response.edit_message(content=interaction.data["values"][0])
    assert [text for _, text in command.message.versions] == ["Board", "Big"]

    press = standin.press(ada, command.message, "Guess")
    words = discord.ui.TextInput()
    form = discord.ui.Modal(title="Guess").add_item(discord.ui.TextDisplay("PERS"))
    form.add_item(discord.ui.Label(text="Words", component=words))
    await (await toy.interactions.get()).response.send_modal(form)
    answer = standin.submit(press, "plates")
    interaction = await toy.interactions.get()
    assert await refusal(interaction.response.send_modal(form)) == (400, 50035)
    await interaction.response.send_message(words.value, ephemeral=True)
    assert answer.message.text == "plates"
    assert room.from_bot == [command.message]
    await interaction.delete_original_response()
    assert answer.message.deleted


async def test_late_answers_and_old_tokens_are_refused(standin, room, ada, toy):
    standin.slash(ada, room, "go")
    answered = await toy.interactions.get()
    await answered.response.send_message("In time")
    standin.answer_seconds = standin.token_seconds = 0
    standin.slash(ada, room, "go")
    assert await refusal((await toy.interactions.get()).response.defer()) == (404, 10062)
    assert await refusal(answered.edit_original_response(content="Later")) == (401, 50027)


async def test_oversized_messages_are_refused(room, toy):
    channel = toy.get_channel(room.id)
    assert await refusal(channel.send("a" * 2001)) == (400, 50035)
    embeds = [discord.Embed(description="a" * 3001)] * 2
    assert await refusal(channel.send(embeds=embeds)) == (400, 50035)
    assert await refusal(channel.send("")) == (400, 50006)
    assert room.messages == {}


async def test_mishaps_refuse_calls_and_reach_the_cache(standin, room, toy):
    thread = standin.add_thread(room)
    message = await (await until(lambda: toy.get_channel(thread.id))).send("Board")
    await message.add_reaction("✅")
    assert [emoji for _, emoji in thread.from_bot[0].reactions] == ["✅"]
    standin.archive(thread)
    assert await refusal(message.edit(content="a")) == (400, 50083)
    standin.delete_message(thread.from_bot[0])
    assert await refusal(message.edit(content="a")) == (404, 10008)
    standin.delete_channel(thread)
    assert await refusal(message.edit(content="a")) == (404, 10003)

    channel = toy.get_channel(room.id)
    standin.deny(room, "send_messages")
    await until(lambda: not channel.permissions_for(channel.guild.me).send_messages)
    assert await refusal(channel.send("a")) == (403, 50013)
    standin.kick(room.server)
    await until(lambda: not toy.guilds)
    assert await refusal(channel.send("a")) == (403, 50001)


async def test_faults_last_as_long_as_asked(standin, room, toy):
    channel = toy.get_channel(room.id)
    message = await channel.send("a")
    standin.fail("edit", 429, times=2, wait=0.001)
    await message.edit(content="edited")
    assert [call.status for call in standin.calls if call.route == "edit"] == [429, 429, 200]
    standin.hang("send", done_anyway=True)
    hanging = asyncio.create_task(channel.send("b"))
    await until(lambda: len(room.from_bot) == 2)
    await message.edit(content="while it hangs")
    assert not hanging.done()
    hanging.cancel()
