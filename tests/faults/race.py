"""One channel's round on the stand-in, and what is stored of it."""

import sqlite3
from contextlib import closing

from tests.club import BOARD
from tests.standin import until


class Race:
    def __init__(self, discord, folder):
        self.discord = discord
        self.database_path = folder / "tumbleword.db"
        self.channel = discord.add_server()
        self.ann, self.bob = discord.add_user("Ann"), discord.add_user("Bob")
        self.mod = discord.add_user("Mod", moderator=True)

    async def start(self, **options):
        started = self.discord.slash(self.ann, self.channel, "boggle start", board=BOARD, **options)
        await until(lambda: started.message and self.sql("SELECT 1 FROM games WHERE message_id"))
        return started

    def say(self, user, text, **options):
        return self.discord.chat(user, self.channel, text, **options)

    async def ask(self, user, command, **options):
        asked = self.discord.slash(user, self.channel, command, **options)
        return (await until(lambda: asked.message and asked.message.text and asked.message)).text

    async def until_shown(self, text):
        await until(lambda: any(text in board.text for board in self.with_button("Guess")))

    async def stop(self):
        """The results, once the round is wholly over."""
        self.discord.slash(self.mod, self.channel, "boggle stop")
        return await self.until_over()

    async def until_over(self):
        await until(lambda: not self.sql("SELECT 1 FROM games WHERE NOT posted"))
        return [message.text for message in self.with_button("All words")]

    def with_button(self, label):
        return [
            message
            for message in self.channel.from_bot
            if any(control.get("label") == label for control in message.controls)
        ]

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database_path, isolation_level=None)) as db:
            return db.execute(statement, values).fetchall()

    @property
    def stored(self):
        """(word, finder's name) in the order accepted."""
        return self.sql("SELECT word, name FROM moves JOIN members USING (user_id) ORDER BY id")

    def statuses(self, *wanted):
        return [call.route for call in self.discord.calls if call.status in wanted]
