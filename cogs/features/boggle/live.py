"""The message that a channel sees while a round runs."""

from collections import Counter

from cogs.engine.screens import game_parts, text
from cogs.engine.screens.game_parts import LEADERS
from cogs.engine.screens.screen import Screen
from cogs.features.boggle import dice, parts
from cogs.features.boggle.game import BoggleGame
from core.boggle.computer import Level
from core.moves import COMPUTER, Move, MoveKind
from core.phrases import phrase, tr, tr_count

LATEST_WORDS = 5
LATEST_SECONDS = 3
TEAM_LINE_LENGTH = 200
_COMPUTER_NOTES = {
    Level.EASY: phrase("The computer plays too, on easy."),
    Level.MEDIUM: phrase("The computer plays too, on medium."),
    Level.HARD: phrase("The computer plays too, on hard."),
    Level.PERFECT: phrase("At the end, the computer takes all that you missed."),
}


def screen(game: BoggleGame, now: float, moves_shown: int) -> Screen:
    heading = f"### 🎲 {parts.title(game)}"
    if game.in_break(now):
        # Translators: Discord shows {when} as "in 15 seconds".
        starts = tr("Starts {when}. Anyone can join.", when=text.countdown(game.info.starts_at))
        return Screen(f"{heading}\n{starts}")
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
        room = text.MESSAGE_LENGTH - text.length("\n".join([*lines, *last])) - 1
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
        score = (text.words if round_.mode.private else text.points)(max(total, 0))
        members = text.fitting(names, TEAM_LINE_LENGTH, ", ") or tr("nobody yet")
        lines.append(f"{parts.team_name(side)} · **{score}** · {members}")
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
    unseen = {move.word for move in round_.moves.after(moves_shown) if move.kind is MoveKind.WORD}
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
    if not words:
        return []
    # Translators: heads the words that were found last.
    label = tr("Latest:")
    return [f"{label} {text.fitting(words, room - text.length(label) - 1, ', ')}"]


def _instructions(game: BoggleGame) -> str:
    deal, computer = game.round.deal, game.round.rules.computer
    sentences = [
        tr_count(
            "Type words of {count}+ letter in chat.",
            "Type words of {count}+ letters in chat.",
            deal.min_length,
        )
        if game.play.hears_chat
        else tr_count(
            "Press Guess to enter words of {count}+ letter.",
            "Press Guess to enter words of {count}+ letters.",
            deal.min_length,
        ),
        parts.TOUCHING.worded(),
        ((game.options.teams and game.round.mode.team_rule) or game.round.mode.rule).worded(),
    ]
    if game.options.teams:
        sentences.append(tr("Your first word puts you in a team."))
    if deal.everyday:
        sentences.append(tr("Only everyday words score."))
    if computer:
        sentences.append(_COMPUTER_NOTES[computer].worded())
    if deal.planted:
        sentences.append(
            tr_count(
                "A special word of {count} letter is hidden here.",
                "A special word of {count} letters is hidden here.",
                len(deal.planted),
            )
        )
    return " ".join(sentences)
