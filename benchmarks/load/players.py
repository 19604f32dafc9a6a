"""Members who know only what the channel shows: they read the board, type, and watch."""

import asyncio
import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import TypeVar

from benchmarks.load.figures import NEVER, Figure, percentile
from core.boggle.board import Board
from core.boggle.solver import solve
from core.languages.language import ENGLISH
from core.tiers import Tier
from data.bundled import languages
from tests.standin import StandIn
from tests.standin.world import Channel, Message, User

T = TypeVar("T")

# It has over a thousand words.
RICH_BOARD = "PERS/LATG/SINE/TERS"
RESULTS_PATIENCE_SECONDS = 20
_LIVE = re.compile(r"### 🎲(?=.*Ends <t:(?P<ends>\d+):R>).*?(?P<picture>```.+```)", re.DOTALL)
_LATEST = re.compile(r"^Latest: (.*)", re.MULTILINE)
_FOUND = re.compile(r"(\d+) of [\d,]+ words in all")


@dataclass(frozen=True, slots=True)
class Guess:
    word: str
    due: float
    message: Message


@dataclass(eq=False)
class Round:
    first_message: Message
    picture: str
    # The earliest that it can be: the countdown is rounded to a second.
    deadline: float
    guesses: list[Guess] = field(default_factory=list)
    language: str = ENGLISH

    @property
    def channel(self) -> Channel:
        return self.first_message.channel

    @cached_property
    def words(self) -> list[str]:
        """Shuffled, and without the rude ones, which the live message masks."""
        rows = filter(None, self.picture.strip("`\n").splitlines())
        language = languages.load(self.language)
        board = Board.parse("/".join(rows), language.pairs.values())
        found = solve(board, language.lexicon.words, 3).words
        words = [word for word, tier in found.items() if tier is not Tier.RUDE]
        Random(self.picture).shuffle(words)
        return words

    def results(self) -> list[Message]:
        return [message for message in self._posts() if message.content.startswith("### 🏁")]

    def results_delay(self) -> float:
        return min((message.sent_at for message in self.results()), default=NEVER) - self.deadline

    def words_in_results(self) -> int | None:
        return next((int(_FOUND.search(message.text)[1]) for message in self.results()), None)

    def waits(self) -> list[float]:
        """From each guess to its confirmation."""
        listed: dict[str, float] = {}
        for at, text in sorted(version for post in self._posts() for version in post.versions):
            for line in _LATEST.findall(text):
                for word in line.split(", "):
                    listed.setdefault(word, at)
        return [
            min([listed.get(guess.word, NEVER), *(at for at, _ in guess.message.reactions)])
            - guess.due
            for guess in self.guesses
        ]

    def _posts(self) -> Iterator[Message]:
        """The bot's messages about this board, even those that it has since taken down."""
        for message in self.channel.messages.values():
            ours = message.versions and message.id >= self.first_message.id
            if ours and any(self.picture in text for _, text in message.versions):
                yield message


async def within(seconds: float, look: Callable[[], T], every: float = 0.1) -> T:
    """What `look` gives as soon as it is truthy, or else when the time is up."""
    give_up = time.time() + seconds
    while not (seen := look()) and time.time() < give_up:  # noqa: ASYNC110 (nothing signals it)
        await asyncio.sleep(every)
    return seen


async def sleep_until(moment: float) -> None:
    await asyncio.sleep(moment - time.time())


def running_round(channel: Channel) -> Round | None:
    for message in channel.from_bot:
        if (live := _LIVE.match(message.content)) and int(live["ends"]) > time.time() + 1:
            return Round(message, live["picture"], int(live["ends"]) - 0.5)
    return None


async def start(
    discord: StandIn, user: User, channel: Channel, seconds: int, **options: str
) -> Round | None:
    """None if no board came."""
    command = discord.slash(user, channel, "boggle start", seconds=seconds, **options)
    if round_ := await within(15, lambda: running_round(channel)):
        round_.deadline = max(round_.deadline, command.sent_at + seconds)
        round_.language = options.get("language", ENGLISH)
    return round_


async def type_words(
    discord: StandIn, round_: Round, players: Sequence[User], every: float
) -> None:
    """A new good word at each beat, up to the deadline, whatever the bot does."""
    chance = Random(round_.picture)
    due = time.time() + chance.uniform(0, every)
    for word in round_.words:
        await sleep_until(min(due, round_.deadline))
        if time.time() >= round_.deadline:
            return
        message = discord.chat(chance.choice(players), round_.channel, word.lower())
        round_.guesses.append(Guess(word, due, message))
        due += every


async def until_results(rounds: Sequence[Round]) -> None:
    await sleep_until(max((round_.deadline for round_ in rounds), default=0) + 2)
    await within(RESULTS_PATIENCE_SECONDS, lambda: all(r.results() for r in rounds), every=1)


def host(discord: StandIn) -> User:
    """Someone new, since one member who starts hundreds of rounds is slowed down."""
    return discord.add_user("Host")


def add_players(discord: StandIn, count: int) -> list[User]:
    """Each can stop any game. The lexicon is loaded now, before anything is timed."""
    _ = languages.load().lexicon.words
    return [discord.add_user(f"Player{number}", moderator=True) for number in range(count)]


def confirmations(rounds: Sequence[Round], limit: float | None) -> list[Figure]:
    waits = [wait for round_ in rounds for wait in round_.waits()]
    return [
        Figure("words typed", len(waits)),
        Figure("words never confirmed", waits.count(NEVER)),
        Figure("guess to confirmation, median", percentile(waits, 0.5), "s"),
        Figure("guess to confirmation, p95", percentile(waits, 0.95), "s", limit),
    ]


def misscored(rounds: Sequence[Round], expected: int) -> Figure:
    right = sum(len(r.results()) == 1 and r.words_in_results() == len(r.guesses) for r in rounds)
    return Figure("rounds not scored once with every word", expected - right, limit=0)
