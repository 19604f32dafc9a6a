"""A simulated server, and shorthand for acting in it as its members."""

import re
import sqlite3
from contextlib import closing

import discord

from core.boggle.board import Board
from core.boggle.solver import solve
from data.bundled import languages

BOARD = "PERS/LATG/SINE/TERS"


def text_of(shown):
    """All that can be read on a message, or on an interaction's answer."""
    if hasattr(shown, "followups"):
        shown = (shown.followups or [shown.response])[-1]
    parts = [shown.content]
    for embed in shown.embeds:
        parts += [embed.title, embed.description]
        parts += [f"{field.name}\n{field.value}" for field in embed.fields]
        parts.append(embed.footer.text)
    return "\n".join(filter(None, parts))


def labels(message):
    message = getattr(message, "message", message)
    return [
        control.label
        for row in message.components
        for control in row.children
        if isinstance(control, discord.Button)
    ]


def spoken(shown):
    """The languages of its texts and buttons, under the `marked` fixture."""
    if hasattr(shown, "followups"):
        shown = (shown.followups or [shown.response])[-1]
    marks = re.findall(r"\b(\w\w): ", " ".join([text_of(shown), *labels(shown)]))
    return set(marks).intersection(languages.codes())


def board_in(text):
    rows = re.search(r"```\n(.*?)\n```", text, re.DOTALL)[1].splitlines()
    return Board.parse("/".join(filter(None, rows)))


def common_words(board, min_length=3):
    """Longest first."""
    return sorted(
        solve(board, languages.load().lexicon.common, min_length).words, key=lambda w: (-len(w), w)
    )


class Club:
    """Each action first lets a second pass, so that no test waits for the next draw."""

    @classmethod
    async def open(cls, env, new_bot, bots, database_path):
        club = cls()
        club.bots = bots
        club.locales = {}
        club.env, club._new_bot, club.database_path = env, new_bot, database_path
        club.guild = env.create_guild("Word Club")
        await env.settle()
        # SimCord never tells the bot that it joined, which would have stored this.
        club.sql("INSERT INTO servers (guild_id) VALUES (?)", club.guild.id)
        club.channel = club.guild.create_text_channel("games")
        club.ann, club.bob, club.cat = map(club.member, ["Ann", "Bob", "Cat"])
        powers = discord.Permissions(manage_guild=True, manage_messages=True)
        club.mod = club.member("Mod", roles=[club.guild.create_role("Mods", permissions=powers)])
        await env.settle()
        return club

    def member(self, name, **options):
        return self.guild.add_member(self.env.create_user(name), **options)

    def set_locale(self, member, locale):
        """The language of the member's Discord, such as "de" or "pt-BR"."""
        self.locales[member.id] = locale

    async def wait(self, seconds):
        await self.env.advance_time(seconds)

    async def restart(self):
        """A crash: the old bot is not closed."""
        await self.env.restart_bot(self._new_bot())

    async def crash(self):
        """The bot is down until `restart`."""
        await self.env.restart_bot(discord.Client(intents=discord.Intents.default()))

    async def close_databases(self):
        for bot in self.bots:
            await bot.services.database.close()

    async def outage(self, seconds):
        """A crash, with time passing before the bot is back."""
        await self.crash()
        await self.wait(seconds)
        await self.restart()

    async def run(self, member, command, /, channel=None, **options):
        await self.wait(1)
        return await member.slash(channel or self.channel, command, **options)

    async def start(self, member=None, **options):
        return await self.run(member or self.ann, "boggle start", **options)

    async def say(self, member, text, channel=None):
        await self.wait(1)
        return await member.send(channel or self.channel, text)

    async def press(self, member, label, message=None):
        """On the given message, or on the newest that the member sees with such a button."""
        await self.wait(1)
        return await member.click(message or self.with_button(label, member), label=label)

    async def submit(self, member, opened, text):
        await self.wait(1)
        return await member.submit_modal(opened, {"words": text})

    async def enter(self, member, text):
        """Through the live message's form."""
        return await self.submit(member, await self.press(member, "Guess", self.live), text)

    async def delete_data(self, member):
        await self.run(member, "mydata")
        await self.press(member, "Delete…")
        return await self.press(member, "Delete everything")

    async def play_round(self, words_by_member, **options):
        """A dealt round, to its end. Each member finds the common words at the given places."""
        await self.start(seconds=60, **options)
        words = common_words(self.board, 3 if options.get("size", 4) == 4 else 4)
        for member, places in words_by_member.items():
            await self.run(member, "guess", words=" ".join(words[place] for place in places))
        await self.wait(70)
        return words

    def messages(self, viewer=None):
        """The bot's messages, oldest first. Private ones only with their viewer."""
        return [
            message
            for message in self.channel.history(viewer=viewer)
            if message.author.bot and (viewer or not message.flags.ephemeral)
        ]

    def with_button(self, label, viewer=None):
        return [message for message in self.messages(viewer) if label in labels(message)][-1]

    @property
    def live(self):
        return self.with_button("Guess")

    @property
    def board(self):
        return board_in(self.live.content)

    @property
    def results(self):
        return self.with_button("All words")

    def reactions(self, message):
        current = next(each for each in self.channel.history() if each.id == message.id)
        return [str(reaction.emoji) for reaction in current.reactions]

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database_path, isolation_level=None)) as db:
            return db.execute(statement, values).fetchall()

    def stored(self):
        """Everything in the database, as text."""
        with closing(sqlite3.connect(self.database_path)) as db:
            return "\n".join(db.iterdump())
