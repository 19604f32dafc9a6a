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
from core.tiers import Tier

BAR_LENGTH = 10
TEAMS = {1: "🔴 Red", 2: "🔵 Blue", 3: "🟢 Green", 4: "🟡 Yellow"}
TOUCHING = "Tiles must touch, diagonals too."


def title(game: BoggleGame) -> str:
    board = game.round.deal.board
    if game.options.rounds > 1:
        return f"{game.round.mode.title} · round {game.match.number} of {game.options.rounds}"
    return f"{game.label} · {board.columns}×{board.height}"


def board(game: BoggleGame, quarter_turns: int = 0, *, above_chat: bool = False) -> str:
    turned = game.round.deal.board.turned(quarter_turns)
    return text.code_block(draw_large_board(turned, above_chat=above_chat))


def small_board(deal: Deal) -> str:
    """For a form, which shares the screen with the keyboard, and for looking back."""
    return text.code_block(draw_board(deal.board))


def masked(deal: Deal, word: str) -> str:
    """A found word for everyone to see. A rude one scores, but the bot does not repeat it."""
    return word[0] + "•" * (len(word) - 1) if deal.words[word] is Tier.RUDE else word


def best_first(deal: Deal, words: Iterable[str]) -> list[str]:
    return [masked(deal, word) for word in deal.best_first(words)]


def left_by_length(deal: Deal, found: Iterable[str]) -> str:
    """How many common words of each length are still to find."""
    left = Counter(map(len, set(deal.common).difference(found)))
    counts = " · ".join(f"{length}: **{left[length]}**" for length in sorted(left))
    return f"Left by length · {counts or 'none'}"


def trace_menu(route: str, words: Iterable[str]) -> list[Menu]:
    options = tuple((word, word) for word in dict.fromkeys(words))[:25]
    return [Menu("Trace a word", route, options)] if options else []


def player_name(game: BoggleGame, player: int) -> str:
    """Between teams, after the colour of their side."""
    seat = game.round.seats.get(player)
    return f"{TEAMS[seat.side][0]} {game.name(player)}" if seat else game.name(player)


def progress(game: BoggleGame) -> list[str]:
    team = coop.progress(game.round)
    filled = int(team.share * BAR_LENGTH)
    bonus = f" · +{team.bonus_words} rare" if team.bonus_words else ""
    return [
        f"{'▰' * filled}{'▱' * (BAR_LENGTH - filled)} **{team.rank}**",
        f"Target: **{team.found} of {team.target}** common words{bonus}",
    ]


def playing_buttons(
    game: BoggleGame, guess_label: str = "Guess", turns: int = 0, hint_label: str = "Hint"
) -> list[Button]:
    buttons = [primary(guess_label, f"guess:{game.id}")]
    if not game.info.personal:
        buttons.append(Button(hint_label, f"hint:{game.id}"))
    buttons.append(Button("Rotate", f"rotate:{game.id}:{(turns + 1) % 4}"))
    if game.info.personal:
        buttons.append(Button("Done", f"ask-done:{game.id}"))
    elif game.round.rules.computer is Level.PERFECT:
        buttons.append(Button("Done", f"done:{game.id}"))
    return buttons
