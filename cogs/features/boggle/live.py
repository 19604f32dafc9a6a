"""The message that a channel sees while a round runs."""

from collections import Counter

from cogs.engine.screens import game_parts, text
from cogs.engine.screens.game_parts import LEADERS
from cogs.engine.screens.screen import Screen
from cogs.features.boggle import dice, parts
from cogs.features.boggle.game import BoggleGame
from core.boggle.computer import Level
from core.moves import COMPUTER, Move, MoveKind

LATEST_WORDS = 5
LATEST_SECONDS = 3
TEAM_LINE_LENGTH = 200


def screen(game: BoggleGame, now: float, moves_shown: int) -> Screen:
    heading = f"### 🎲 {parts.title(game)}"
    if game.in_break(now):
        return Screen(f"{heading}\nStarts {text.countdown(game.info.starts_at)}. Anyone can join.")
    round_, picture = game.round, dice.picture_of(game)
    lines = [heading, f"-# {_instructions(game)}"]
    if round_.mode.together:
        lines += [*parts.progress(game), parts.left_by_length(round_.deal, round_.finders)]
    if round_.rules.teams:
        lines += _teams(game)
    else:
        lines += _players(game, now) if round_.mode.private else game_parts.live_leaders(game, now)
    # The board comes last, so that chat pushes everything else off a phone first.
    board = [] if picture else [parts.board(game, above_chat=round_.hears_chat)]
    last = [game_parts.time_left(round_, now), *board]
    if not round_.mode.private:
        room = text.MESSAGE_LENGTH - text.length("\n".join([*lines, *last])) - 20
        lines += _latest(game, now, moves_shown, room)
    return Screen(
        "\n".join([*lines, *last]),
        controls=parts.playing_buttons(game),
        uploads=[picture] if picture else (),
    )


def _teams(game: BoggleGame) -> list[str]:
    """Where words are secret, counts alone."""
    round_ = game.round
    totals = Counter(dict.fromkeys(range(1, round_.rules.teams + 1), 0))
    for player, words in round_.words.items():
        points = round_.points[player] - round_.hint_cost(player)
        totals[round_.side_of(player)] += len(words) if round_.mode.private else points
    lines = []
    for side, total in totals.most_common():
        names = [game.name(player) for player, seat in round_.seats.items() if seat.side == side]
        score = text.count(max(total, 0), "word" if round_.mode.private else "pt")
        members = text.fitting(names, TEAM_LINE_LENGTH, ", ") or "nobody yet"
        lines.append(f"{parts.TEAMS[side]} · **{score}** · {members}")
    return lines


def _players(game: BoggleGame, now: float) -> list[str]:
    """Counts alone: points would tell which words are shared."""
    counts = Counter(dict.fromkeys(game.round.joined, 0))
    counts.update({score.player: len(score.words) for score in game.round.scores(now)})
    rows = [(game.name(player), words) for player, words in counts.most_common()]
    lines = game_parts.ranking(rows[:LEADERS], text.words, medal=False)
    if rest := [f"{name} {words}" for name, words in rows[LEADERS:]]:
        lines.append(f"-# {text.fitting(rest, 800, ' · ')}")
    return lines


def _latest(game: BoggleGame, now: float, moves_shown: int, room: int) -> list[str]:
    """Newest first. In a busy channel this is the only confirmation that a word gets."""
    round_ = game.round
    unseen = {move.word for move in round_.moves[moves_shown:] if move.kind is MoveKind.WORD}
    latest: list[Move] = []
    for move in round_.newest_finds(now):
        if len(latest) >= LATEST_WORDS and move.at <= now - LATEST_SECONDS and not unseen:
            break
        unseen.discard(move.word)
        latest.append(move)
    words = [
        ("🤖" if move.player == COMPUTER else "") + parts.masked(round_.deal, move.word)
        for move in latest
    ]
    return [f"Latest: {text.fitting(words, room, ', ')}"] if words else []


def _instructions(game: BoggleGame) -> str:
    deal, computer = game.round.deal, game.round.rules.computer
    words = f"words of {deal.min_length}+ letters"
    sentences = [
        f"Type {words} in chat." if game.play.hears_chat else f"Press Guess to enter {words}.",
        parts.TOUCHING,
        (game.options.teams and game.round.mode.team_rule) or game.round.mode.rule,
    ]
    if game.options.teams:
        sentences.append("Your first word puts you in a team.")
    if deal.everyday:
        sentences.append("Only everyday words score.")
    if computer is Level.PERFECT:
        sentences.append("At the end, the computer takes all that you missed.")
    elif computer:
        sentences.append(f"The computer plays too, on {computer}.")
    if deal.planted:
        sentences.append(f"A special word of {len(deal.planted)} letters is hidden here.")
    return " ".join(sentences)
