"""Whatever goes wrong, a race ends as it would have undisturbed, or is unranked and says why.

Set FAULT_SEEDS to try more mixes than the usual few.
"""

import os
from dataclasses import dataclass
from random import Random

import pytest

from bot import discord_internals
from bot.demo.simcord_internals import feed_event
from data.storage.database import Database, StorageError
from tests.club import common_words, text_of

SECONDS = 120


@dataclass
class Act:
    kind: str
    member: object
    at: float
    word: str = ""
    # The bot said that it could not save this yet, and to repeat it if it had no effect.
    held: bool = False


def undisturbed(acts, deadline):
    """Each word's finder, the words whose first finder deleted them, and whether it was stopped."""
    finders, freed, stopped = {}, set(), False
    for act in acts:
        if act.kind == "delete":
            freed |= {word for word, member in finders.items() if member is act.member}
            finders = {word: member for word, member in finders.items() if member is not act.member}
        elif act.at <= deadline and not stopped:
            stopped = act.kind == "stop"
            if not stopped:
                finders.setdefault(act.word, act.member)
    return finders, freed, stopped


class Mix:
    """A race, the faults that it is under now, and all that its players have done."""

    def __init__(self, club, monkeypatch, seed):
        self.club, self.chance, self.acts = club, Random(seed), []
        self.up, self.disk_works, self.history_fault = True, True, None
        # While the gateway is silent, the events that it has not delivered.
        self.silenced = None
        self.lost_history = False
        write, ping = Database.write, discord_internals.ping

        async def failing_write(*arguments, **options):
            if not self.disk_works:
                raise StorageError("disk full")
            return await write(*arguments, **options)

        async def unanswered_ping(*arguments):
            return await ping(*arguments) if self.silenced is None else None

        monkeypatch.setattr(Database, "write", failing_write)
        monkeypatch.setattr(discord_internals, "ping", unanswered_ping)

    @property
    def answers(self):
        return self.up and self.silenced is None

    def note(self, kind, member, word="", answer=""):
        at = self.club.env.now().timestamp()
        self.acts.append(
            Act(kind, member, at, word, held="can't save" in answer or "catching up" in answer)
        )

    def someone(self):
        return self.chance.choice([self.club.ann, self.club.bob, self.club.cat])

    async def chat(self):
        member, word = self.someone(), self.chance.choice(self.words)
        await self.club.say(member, word)
        self.note("word", member, word)

    async def guess(self):
        if self.answers:
            member, word = self.someone(), self.chance.choice(self.words)
            self.note(
                "word", member, word, text_of(await self.club.run(member, "guess", words=word))
            )

    async def stop(self):
        if self.answers and self.chance.random() < 0.3:
            answer = text_of(await self.club.run(self.club.mod, "boggle stop"))
            self.note("stop", self.club.mod, answer=answer)

    async def delete(self):
        if self.answers and "Deleted" in text_of(
            await self.club.delete_data(member := self.someone())
        ):
            self.note("delete", member)

    async def pause(self):
        await self.club.wait(self.chance.choice([3, 10, 25]))

    async def crash_or_restart(self):
        if self.up:
            self.acts = [act for act in self.acts if not act.held]
            self.silenced = None
            await self.club.crash()
        else:
            self.disk_works = True
            await self.club.restart()
        self.up = not self.up

    async def silence_or_resume(self):
        if self.answers:
            parsers = self.club.env.bot._connection.parsers
            self.hear, self.silenced = parsers["MESSAGE_CREATE"], []
            parsers["MESSAGE_CREATE"] = self.silenced.append
        elif self.up:
            self.club.env.bot._connection.parsers["MESSAGE_CREATE"] = self.hear
            events, self.silenced = self.silenced, None
            for event in events:
                feed_event(self.club.env, "MESSAGE_CREATE", event)

    async def break_or_mend_disk(self):
        self.disk_works = not self.disk_works
        await self.recover()

    async def break_or_mend_history(self):
        if self.history_fault:
            self.club.env.backend.faults.clear()
            self.history_fault = None
        else:
            self.history_fault, self.lost_history = self.chance.choice([503, 503, 403]), True
            self.club.env.inject_error(
                "GET", "/channels/*/messages", status=self.history_fault, times=None
            )
        await self.recover()

    async def recover(self):
        """Long enough for a retry. What it stores is no longer held."""
        await self.club.wait(7)
        live = self.up and self.club.env.bot.games.in_channel(self.club.channel.id)
        if self.up and not (live and live._inbox):
            for act in self.acts:
                act.held = False

    async def run(self):
        await self.club.start(seconds=SECONDS)
        self.deadline = self.club.sql("SELECT starts_at FROM games")[0][0] + SECONDS
        self.words = common_words(self.club.board)[:15]
        steps = [self.chat] * 7 + [self.guess] * 3 + [self.crash_or_restart] * 3
        steps += [self.stop, self.delete, self.pause, self.silence_or_resume]
        steps += [self.break_or_mend_disk, self.break_or_mend_history]
        while self.club.env.now().timestamp() < self.deadline + 10:
            await self.chance.choice(steps)()
        self.disk_works = True
        self.club.env.backend.faults.clear()
        if not self.up:
            await self.crash_or_restart()
        await self.club.wait(70)


@pytest.mark.parametrize("seed", range(int(os.environ.get("FAULT_SEEDS", "12"))))
async def test_any_mix(club, monkeypatch, caplog, seed):
    mix = Mix(club, monkeypatch, seed)
    await mix.run()
    errors = [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]
    assert [error for error in errors if "disk full" not in error] == []
    caplog.clear()

    expected, freed, stopped = undisturbed(mix.acts, mix.deadline)
    results = text_of(club.results)
    ladders = {ladder for (ladder,) in club.sql("SELECT ladder FROM results")}
    stored = dict(club.sql("SELECT word, user_id FROM moves WHERE kind = 'word'"))
    for member in (club.ann, club.bob, club.cat):
        acts = [act.kind for act in mix.acts if act.member is member]
        if acts[-1:] == ["delete"]:
            assert str(member.id) not in club.stored()
    assert ("Stopped early" in results) == stopped
    if club.sql("SELECT missed_chat FROM games") == [(1,)]:
        assert mix.lost_history
        assert "unranked" in results
        assert ladders <= {"unranked"}
    else:
        # A deleted word leaves no trace, so a restart may give it to whoever typed it second.
        assert {word: player for word, player in stored.items() if word not in freed} == {
            word: member.id for word, member in expected.items() if word not in freed
        }
        assert stopped or "unranked" not in ladders
