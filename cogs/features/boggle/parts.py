"""Pieces that several of Boggle's screens show."""

from collections import Counter
from collections.abc import Iterable

from cogs.engine.screens import text
from cogs.engine.screens.screen import Button, Menu, primary
from cogs.features.boggle.game import BoggleGame
from core.boggle import coop
from core.boggle.computer import Level
from core.boggle.deal import Deal
from core.boggle.drawing import draw_board, draw_large_board
from core.phrases import phrase, phrase_as, reader_code, tr, tr_as, tr_count
from core.tiers import Tier
from data.bundled import languages

BAR_LENGTH = 10
# Translators: a team's name, as it stands alone and in "{name} wins".
_TEAMS = {
    1: ("🔴", phrase_as("team", "Red")),
    2: ("🔵", phrase_as("team", "Blue")),
    3: ("🟢", phrase_as("team", "Green")),
    4: ("🟡", phrase_as("team", "Yellow")),
}
TOUCHING = phrase("Tiles must touch, diagonals too.")


def title(game: BoggleGame) -> str:
    board = game.round.deal.board
    which = f"{board.columns}×{board.height}"
    if game.options.rounds > 1:
        which = tr(
            "round {number} of {rounds}", number=game.match.number, rounds=game.options.rounds
        )
    return with_language(f"{game.label} · {which}", game.round.deal)


def foreign_language(deal: Deal) -> str:
    """The name of the words' language. Empty if that is the reader's."""
    return "" if deal.language == reader_code() else languages.load(deal.language).name


def with_language(heading: str, deal: Deal) -> str:
    return " · ".join(filter(None, [heading, foreign_language(deal)]))


def board(game: BoggleGame, quarter_turns: int = 0, *, above_chat: bool = False) -> str:
    turned = game.round.deal.board.turned(quarter_turns)
    return text.code_block(draw_large_board(turned, above_chat=above_chat))


def small_board(deal: Deal) -> str:
    """For a form, which shares the screen with the keyboard, and for looking back."""
    return text.code_block(draw_board(deal.board))


def masked(deal: Deal, word: str) -> str:
    """A found word for everyone to see. A rude one scores, but the bot does not repeat it."""
    return word[0] + "•" * (len(word) - 1) if deal.words[word] is Tier.RUDE else deal.spelled(word)


def best_first(deal: Deal, words: Iterable[str]) -> list[str]:
    return [masked(deal, word) for word in deal.best_first(words)]


def left_by_length(deal: Deal, found: Iterable[str]) -> str:
    """How many common words of each length are still to find."""
    left = Counter(map(len, set(deal.common).difference(found)))
    counts = " · ".join(f"{length}: **{left[length]}**" for length in sorted(left))
    # Translators: {counts} is how many words of each length are still to find.
    return tr("Left by length · {counts}", counts=counts or no_words())


def no_words() -> str:
    return tr_as("an empty list of words", "none")


def trace_menu(route: str, deal: Deal, words: Iterable[str]) -> list[Menu]:
    options = tuple((deal.spelled(word), word) for word in dict.fromkeys(words))[:25]
    return [Menu(tr("Trace a word"), route, options)] if options else []


def place(rank: int, players: int) -> str:
    return tr("place {rank} of {players}", rank=rank, players=players)


def team_name(side: int) -> str:
    colour, name = _TEAMS[side]
    return f"{colour} {name.worded()}"


def player_name(game: BoggleGame, player: int) -> str:
    """Between teams, after the colour of their side."""
    seat = game.round.seats.get(player)
    return f"{_TEAMS[seat.side][0]} {game.name(player)}" if seat else game.name(player)


def progress(game: BoggleGame) -> list[str]:
    team = coop.progress(game.round)
    filled = int(team.share * BAR_LENGTH)
    target = tr_count(
        "Target: **{found} of {count}** common word",
        "Target: **{found} of {count}** common words",
        team.target,
        found=team.found,
    )
    if team.bonus_words:
        # Translators: how many rare words the team has found besides.
        target += " · " + tr_count("+{count} rare", "+{count} rare", team.bonus_words)
    return [f"{'▰' * filled}{'▱' * (BAR_LENGTH - filled)} **{team.rank.worded()}**", target]


def playing_buttons(
    game: BoggleGame, guess_label: str = "", turns: int = 0, hint_label: str = ""
) -> list[Button]:
    buttons = [primary(guess_label or tr_as("button", "Guess"), f"guess:{game.id}")]
    if not game.info.personal:
        buttons.append(Button(hint_label or tr_as("button", "Hint"), f"hint:{game.id}"))
    buttons.append(Button(tr_as("button", "Rotate"), f"rotate:{game.id}:{(turns + 1) % 4}"))
    if game.info.personal:
        buttons.append(Button(tr_as("button", "Done"), f"ask-done:{game.id}"))
    elif game.round.rules.computer is Level.PERFECT:
        buttons.append(Button(tr_as("button", "Done"), f"done:{game.id}"))
    return buttons
