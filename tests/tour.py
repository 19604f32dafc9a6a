"""A walk through every feature that reads no label, so it can be taken in any language."""

import discord

from core.boggle.board import Board
from core.boggle.solver import solve
from data.bundled import languages
from tests.club import text_of

# These end something, so they are pressed only where the walk says so.
ENDINGS = {"stop", "done", "end-try", "decline", "delete-me", "rematch", "play", "rehunt", "hunt"}
ENDINGS |= {"played", "rechallenge", "daily", "challenge", "language"}


def controls(message):
    return [control for row in message.components for control in row.children]


def all_text(message):
    """With the labels of its controls, and what describes its pictures."""
    parts = [text_of(message), *(each.description for each in message.attachments)]
    for control in controls(message):
        is_button = isinstance(control, discord.Button)
        parts.append(f"[{control.label if is_button else control.placeholder}]")
    return "\n".join(filter(None, parts))


def form_text(part):
    if isinstance(part, list):
        return "\n".join(filter(None, map(form_text, part)))
    if not isinstance(part, dict):
        return ""
    texts = [part.get(key) for key in ("title", "label", "content", "placeholder")]
    inner = [form_text(part.get(key)) for key in ("components", "component")]
    return "\n".join(filter(None, texts + inner))


class Tour:
    """Keeps each text that it sees, in `shared` or `private`."""

    def __init__(self, club, server, locale, played):
        self.club, self.server, self.played = club, server, languages.load(played)
        self.shared, self.private = {}, {}
        self.pressed = set()
        # Their names are as long as any is shown, and hold no word of any language.
        self.crowd = [club.member(f"{number:02}" + "_8" * 12) for number in range(30)]
        self.ann, self.bob = self.crowd[:2]
        for member in (*self.crowd, club.mod):
            club.set_locale(member, locale)

    async def take(self):
        await self.run(self.club.mod, "settings language", language=self.server)
        for part in (self.set_up, self.rounds, self.tries, self.word_search, self.standings):
            await part()

    async def set_up(self):
        club, mod = self.club, self.club.mod
        await self.run(self.ann, "help")
        await self.run(mod, "settings show")
        await self.run(mod, "settings timezone", zone="UTC")
        await mod.slash(club.channel, "settings daily", channel=club.channel)
        await self.run(mod, "gamenight schedule", day="friday", time="19:00", rounds=2)
        await self.run(mod, "gamenight list")
        await self.run(mod, "gamenight cancel")

    async def rounds(self):
        await self.round(self.crowd, mode="race", size=5)
        await self.round(self.crowd[:4], mode="party", teams=2, rounds=2)
        await self.club.wait(90)
        await self.round(self.crowd[:2], mode="coop")
        await self.round(self.crowd[:1], mode="classic", computer="easy")

    async def round(self, players, **options):
        await self.run(self.ann, "boggle start", seconds=60, language=self.played.code, **options)
        words = self.words(self.club.channel.last_message)
        for place, player in enumerate(players):
            await self.club.run(player, "guess", words=f"{words[place]} {words[-1]} 123")
        await self.run(self.ann, "boggle start")
        await self.run(self.ann, "boggle trace", word=words[0])
        await self.club.wait(70)
        await self.run(self.ann, "define", word=words[0])

    async def tries(self):
        await self.run(self.ann, "challenge", member=self.bob, language=self.played.code)
        for member in (self.ann, self.bob):
            await self.press(member, "challenge")
            await self.play_try(member, self.played)
        for member in (self.ann, self.bob):
            await self.run(member, "daily")
            await self.play_try(member, languages.load(self.server))
        await self.club.wait(86400)
        await self.run(self.ann, "help")

    async def play_try(self, member, language):
        words = self.words(self.club.messages(member)[-1], language)
        await self.run(member, "guess", words=" ".join(words[: 2 + (member is self.ann)]))
        await self.club.wait(200)
        await self.look_around(member)

    async def word_search(self):
        code = self.played.code
        await self.run(self.ann, "wordsearch", theme="animals", language=code)
        await self.press(self.ann, "hunt")
        await self.run(self.bob, "guess", words="123 a1")
        await self.run(self.ann, "boggle stop")
        await self.club.wait(2)
        await self.run(self.ann, "wordsearch", words="ABC, ABCD, CBA, A, B-52", language=code)

    async def standings(self):
        for command in ("leaderboard", "stats", "records", "mydata"):
            await self.run(self.ann, command)
        await self.run(self.ann, "leaderboard", by="rating")
        for command in ("review", "export", "close-season"):
            await self.run(self.club.mod, f"standings {command}")
        for command in ("unrank", "rank-again", "void-member"):
            await self.run(self.club.mod, f"standings {command}", member=self.bob)
        await self.run(self.club.mod, "standings void-round", round=1)
        await self.run(self.ann, "mydata")
        await self.press(self.ann, "ask-delete-me")
        await self.press(self.ann, "delete-me")

    def words(self, message, language=None):
        """The common words on the message's board, longest first."""
        language = language or self.played
        rows = text_of(message).split("```")[1].upper().split("\n")
        tiles = [row.split() for row in rows if row.strip()]
        board = Board(tuple(tile for row in tiles for tile in row), len(tiles))
        return sorted(solve(board, language.lexicon.common, 4).words, key=lambda w: (-len(w), w))

    async def run(self, member, command, /, **options):
        await self.club.run(member, command, **options)
        await self.look_around(member)

    async def look_around(self, member):
        """Read every message, and try each kind of control that has not been tried."""
        while True:
            self.read(member)
            actions = {action for action, *_ in self.offered(member)} - self.pressed - ENDINGS
            if not actions:
                return
            await self.press(member, min(actions))

    def offered(self, member):
        return [
            (control.custom_id.partition(":")[0], message, control)
            for message in self.club.messages(member)[-4:]
            for control in controls(message)
            if control.custom_id and not control.disabled
        ]

    async def press(self, member, action):
        *_, (_, message, control) = (each for each in self.offered(member) if each[0] == action)
        self.pressed.add(action)
        await self.club.wait(1)
        if isinstance(control, discord.Button):
            answer = await member.click(message, custom_id=control.custom_id)
        else:
            chosen = [control.options[-1].value]
            answer = await member.select(message, chosen, custom_id=control.custom_id)
        if answer.modal:
            self.private[form_text(answer.modal)] = None
            await self.club.submit(member, answer, "ABC, ABD")
        self.read(member)

    def read(self, member):
        for message in self.club.messages(member)[-8:]:
            (self.private if message.flags.ephemeral else self.shared)[all_text(message)] = None
