"""Looking back at a round: a player's words, every word, every score, and a word's path."""

from collections.abc import Collection
from itertools import groupby

from cogs.engine.screens import text
from cogs.engine.screens.screen import PAGE_LENGTH, Card, Screen, paged
from cogs.features.boggle import parts, results
from cogs.features.boggle.game import BoggleGame
from core.boggle import scoring
from core.boggle.deal import Deal
from core.boggle.drawing import draw_path
from core.boggle.guesses import typed_word
from core.boggle.sizes import size_of
from core.errors import RefusalError
from core.moves import COMPUTER
from core.phrases import tr, tr_count
from core.standings.news import RoundNews
from core.tiers import Tier
from data.bundled import languages


def my_words(game: BoggleGame, player: int) -> Screen:
    scores = scoring.final_scores(game.round)
    score = next((score for score in scores if score.player == player), None)
    if score is None:
        return Screen(tr("You had no words in that round. **All words** shows what was there."))

    def listed(chosen: list[str]) -> str:
        deal = game.round.deal
        worth = [
            f"{deal.spelled(word)}\u00a0{score.worth[word]}" for word in deal.best_first(chosen)
        ]
        return text.fitting(worth, 1900, ", ") or parts.no_words()

    out_of = score.out_of + game.wordless_players
    lines = [f"**{text.points(score.points)}** · {parts.place(score.rank, out_of)}"]
    if game.round.mode.private and score.out_of > 1:
        shared = [word for word in score.words if word not in score.unique]
        lines += [
            tr("**Only your team's:** {words}", words=listed(score.unique))
            if game.options.teams
            else tr("**Only yours:** {words}", words=listed(score.unique)),
            tr("**Shared:** {words}", words=listed(shared)),
        ]
    else:
        lines.append(listed(list(score.words)))
    if cost := game.round.hint_cost(player):
        hints = len(game.round.hints[player])
        lines.append(tr_count("{count} hint: −{cost}", "{count} hints: −{cost}", hints, cost=cost))
    return Screen(embed=Card(tr("My words"), "\n".join(lines)))


def all_words(game: BoggleGame, page: int) -> Screen:
    found = {move.word for move in game.round.finds(game.play.deadline) if move.player != COMPUTER}
    return word_pages(game.round.deal, found, f"all:{game.id}", page)


def word_pages(deal: Deal, found: Collection[str], route: str, page: int) -> Screen:
    def styled(word: str) -> str:
        shown = parts.masked(deal, word)
        shown = shown if deal.words[word].is_common else shown.lower()
        return f"**{shown}**" if word in found else shown

    listed = deal.best_first(
        w for w, tier in deal.words.items() if tier is not Tier.RUDE or w in found
    )
    lines = [
        f"`{tr_count('{count} letter', '{count} letters', length)}` {' '.join(run)}"
        for length, group in groupby(listed, key=len)
        for run in text.pages(map(styled, group), PAGE_LENGTH // 3, " ")
    ]
    legend = tr("Common words are in capitals, and found ones in bold.")
    return paged(tr("All words · {total:,}", total=len(listed)), lines, route, page, legend)


def all_scores(game: BoggleGame, news: RoundNews, page: int) -> Screen:
    lines = results.standing_lines(game, scoring.final_scores(game.round), news)
    return paged(tr("All scores"), lines, f"scores:{game.id}", page)


def trace(game: BoggleGame, player: int, typed: str, now: float) -> Screen:
    word = typed_word(typed, game.round.language)
    # One answer for every unfound word, so that this cannot be used to test them.
    if game.play.ended_at is None and not game.round.may_see(player, word, now):
        if game.round.mode.private:
            raise RefusalError("Until the round ends, I can trace only words that you have found.")
        raise RefusalError("Until the round ends, I can trace only words that have been found.")
    return path_of(game.round.deal, word)


def path_of(deal: Deal, typed: str) -> Screen:
    language = languages.load(deal.language)
    word = typed_word(typed, language)
    path = None if word in language.lexicon.slurs else deal.board.path(word)
    if not path:
        raise RefusalError("That is not on the board. **All words** on the results lists what is.")
    worth = (
        text.points(size_of(deal.board).points(word))
        if word in deal.words
        else tr("does not count")
    )
    return Screen(
        f"**{deal.spelled(word)}** · {worth}\n{text.code_block(draw_path(deal.board, path))}"
    )
