"""What one player sees during a round: the form, verdicts, hints and the board turned."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from cogs.engine import clock
from cogs.engine.screens import game_parts, text
from cogs.engine.screens.screen import Form, Screen
from cogs.features.boggle import dice, meanings, parts
from cogs.features.boggle.game import BoggleGame
from core.boggle.deal import Deal
from core.boggle.hints import Hint, open_hint
from core.boggle.round import HINT_COST
from core.boggle.turns import reason
from core.moves import Verdict
from core.phrases import tr, tr_as, tr_count
from data.bundled import glosses, languages

LONGEST_ECHO = 20
FORM_TITLE_LENGTH = 45
# A hint is shown again with each answer, and its meaning takes a millisecond to read.
clue_for = lru_cache(maxsize=1024)(glosses.clue)


def form(game: BoggleGame) -> Form:
    """The form covers the channel, so it shows the board itself."""
    ends = "" if game.options.untimed else game_parts.time_left(game.round, clock.now())
    return Form(
        parts.title(game)[:FORM_TITLE_LENGTH],
        f"enter:{game.id}",
        # Translators: a form's label, of at most 45 characters.
        label=tr_count(
            "Words of {count}+ letter", "Words of {count}+ letters", game.round.deal.min_length
        ),
        placeholder=tr("One or many, with spaces"),
        text=f"{ends}\n{parts.small_board(game.round.deal)}".strip(),
    )


def receipt(game: BoggleGame, player: int, verdicts: Sequence[Verdict], now: float) -> Screen:
    lines = game_parts.verdict_lines(
        verdicts,
        partial(echo, game.round.deal),
        lambda each: reason(game.round, each, game.name, alone=game.info.personal),
    )
    return board_under(game, player, lines, now)


def board_under(
    game: BoggleGame, player: int, said: Sequence[str], now: float, turns: int = 0
) -> Screen:
    """The player's own words and the board, below what there is to say."""
    found = list(map(game.round.deal.spelled, reversed(game.round.words.get(player, ()))))
    rest = game_parts.budget_lines(game.round, player, now)
    if found:
        words = text.fitting(found, 500, ", ")
        yours = tr_count(
            "Your {count:,} word: {words}", "Your {count:,} words: {words}", len(found), words=words
        )
        rest.append(f"-# {yours}")
    if seat := game.round.seats.get(player):
        rest.append("-# " + tr("Your team: {team}", team=parts.team_name(seat.side)))
    elif found and not game.round.mode.private:
        # The channel's message has room for the leaders only.
        scores = game.round.scores(now)
        own = next(score for score in scores if score.player == player)
        rest.append(f"-# {text.points(own.points)} · {parts.place(own.rank, len(scores))}")
    time_left = game_parts.time_left(game.round, now)
    if game.round.is_over(now):
        return game_parts.receipt(said, [*rest, time_left], [])
    if hint := open_hint(game.round, player, now):
        rest += _hint_lines(game, hint, turns)
    elif not found:
        rest.append(f"-# {parts.TOUCHING.worded()}")
    new_word = hint and hint.last and hint.left != 0
    guess_label = tr_as("button", "More words") if found else ""
    hint_label = tr_as("button", "Hint a new word") if new_word else ""
    buttons = parts.playing_buttons(game, guess_label, turns, hint_label)
    # In a shared round, an upload for each player's every answer would slow it.
    if game.info.personal and (picture := dice.picture_of(game, turns)):
        return replace(game_parts.receipt(said, [*rest, time_left], buttons), uploads=[picture])
    return game_parts.receipt(said, [*rest, time_left, parts.board(game, turns)], buttons)


def _hint_lines(game: BoggleGame, hint: Hint, turns: int) -> list[str]:
    deal, letters = game.round.deal, len(hint.word)
    board, clue = deal.board.turned(turns), clue_for(hint.word, deal.language)
    path = board.path(hint.word) or (0,)
    row, column = divmod(path[0], board.columns)
    shown = path[: min(hint.tiles_shown(clue is not None), len(path) - 1)]
    start = "".join(board.tiles[cell] for cell in shown)
    # Where Ä takes two tiles, the tiles tell more than the spelling would.
    if len(spelling := deal.spelled(hint.word)) == letters:
        start = spelling[: len(start)]
    lines = [
        f"💡 `{' '.join(start.ljust(letters, '_'))}`",
        tr_count(
            "{count} letter, from row {row}, column {column}",
            "{count} letters, from row {row}, column {column}",
            letters,
            row=row + 1,
            column=column + 1,
        ),
    ]
    if clue and hint.step > 1:
        lines.append(meanings.line(clue.part_of_speech, clue.text))
    cost = (
        tr_count("Each step costs {count} point.", "Each step costs {count} points.", HINT_COST)
        if hint.left is None
        else tr_count(
            "The team has {count} hint left.", "The team has {count} hints left.", hint.left
        )
    )
    more = tr("Press Hint again for more.")
    if hint.last:
        more = tr("That was this word's last step, and another hint starts a new word.")
    return [*lines, f"-# {cost}" if hint.left == 0 else f"-# {cost} {more}"]


def echo(deal: Deal, verdict: Verdict) -> str:
    word = verdict.typed or deal.spelled(verdict.word)
    if verdict.word in languages.load(deal.language).lexicon.slurs:
        return "•" * len(word)
    return word if len(word) <= LONGEST_ECHO else word[:LONGEST_ECHO] + "…"
