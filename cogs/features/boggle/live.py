"""The message that a channel sees while a round runs."""

from collections import Counter
from typing import TYPE_CHECKING

from cogs.engine.screens import scoreboard, text
from cogs.engine.screens.scoreboard import LEADERS
from cogs.engine.screens.screen import Screen
from cogs.features.boggle import parts
from core.boggle import coop, scoring
from core.boggle.computer import Level
from core.moves import COMPUTER, NOBODY, MoveKind
from core.standings.ranks import shared_ranks

if TYPE_CHECKING:
    from cogs.features.boggle.game import BoggleGame

LATEST_WORDS = 5
LATEST_SECONDS = 3


def screen(game: "BoggleGame", now: float, moves_shown: int) -> Screen:
    heading = f"### 🎲 {parts.title(game)}"
    if game.info.follows and now < game.info.starts_at:
        return Screen(f"{heading}\nStarts {text.countdown(game.info.starts_at)}. Anyone can join.")
    lines = [heading, parts.board(game), parts.time_left(game, now)]
    if game.round.mode.together:
        lines += [*parts.progress(game), _left(game)]
    lines += _players(game, now) if game.round.mode.private else _leaders(game, now)
    footer = f"-# {_instructions(game)}"
    if not game.round.mode.private:
        room = text.MESSAGE_LENGTH - text.length("\n".join([*lines, footer])) - 20
        lines += _latest(game, now, moves_shown, room)
    return Screen("\n".join([*lines, footer]), controls=parts.playing_buttons(game))


def _leaders(game: "BoggleGame", now: float) -> list[str]:
    scores = [score for score in scoring.scores(game.round, now) if score.words]
    return scoreboard.leaders(
        [
            scoreboard.line(score.rank, game.name(score.player), score.points, len(score.words))
            for score in scores
        ]
    )


def _players(game: "BoggleGame", now: float) -> list[str]:
    """Counts alone: points would tell which words are shared."""
    counts = Counter({move.player: 0 for move in game.moves if move.player != NOBODY})
    counts.update(move.player for move in game.round.finds(now))
    leaders = counts.most_common(LEADERS)
    ranks = shared_ranks([words for _, words in leaders])
    lines = [
        text.standing(rank, game.name(player), text.count(words, "word"), medal=False)
        for rank, (player, words) in zip(ranks, leaders, strict=True)
    ]
    if rest := [f"{game.name(player)} {words}" for player, words in counts.most_common()[LEADERS:]]:
        lines.append(f"-# {text.fitting(rest, 800, ' · ')}")
    return lines


def _latest(game: "BoggleGame", now: float, moves_shown: int, room: int) -> list[str]:
    """Newest first. In a busy channel this is the only confirmation that a word gets."""
    unseen = {move.word for move in game.moves[moves_shown:] if move.kind is MoveKind.WORD}
    finds = game.round.finds(now)[::-1]
    latest = [
        move
        for age, move in enumerate(finds)
        if age < LATEST_WORDS or move.at > now - LATEST_SECONDS or move.word in unseen
    ]
    words = [
        ("🤖" if move.player == COMPUTER else "") + parts.shown(game, move.word) for move in latest
    ]
    return [f"Latest: {text.fitting(words, room, ', ')}"] if words else []


def _left(game: "BoggleGame") -> str:
    counts = [f"{length}: **{left}**" for length, left in coop.progress(game.round).left]
    return f"Left by length · {' · '.join(counts) or 'none'}"


def _instructions(game: "BoggleGame") -> str:
    deal, computer = game.round.deal, game.round.rules.computer
    words = f"words of {deal.min_length}+ letters"
    sentences = [
        f"Type {words} in chat." if game.hears_chat else f"Press Guess to enter {words}.",
        game.round.mode.rule,
    ]
    if computer is Level.PERFECT:
        sentences.append("At the end, the computer takes all that you missed.")
    elif computer:
        sentences.append(f"The computer plays too, on {computer}.")
    if deal.planted:
        sentences.append(f"A special word of {len(deal.planted)} letters is hidden here.")
    return " ".join(sentences)
