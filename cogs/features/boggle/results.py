"""The message that ends a round."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cogs.engine.screens import game_parts, text
from cogs.engine.screens.screen import Button, Card, Menu, Screen, primary
from cogs.engine.services import Services
from cogs.features.boggle import parts
from cogs.features.boggle.game import BoggleGame
from cogs.features.boggle.meanings import missed_lines
from cogs.features.standings.news import callouts, rating_note
from core.boggle import coop, scoring
from core.boggle.scoring import FinalScore
from core.moves import COMPUTER
from core.phrases import reader_code, tr, tr_as, tr_count
from core.standings.news import RoundNews
from core.standings.report import Ladder
from core.tiers import Tier
from data.bundled import glosses
from data.storage.standings.rounds import counted_players, round_news

WORDS_SHOWN = 8
MATCH_TABLE_LENGTH = 750


async def screen(services: Services, game: BoggleGame) -> Screen:
    news = await services.database.read(round_news, game.id)
    round_ = game.round
    match = await _match_table(services, game) if game.options.rounds > 1 else None
    rematch = primary(tr_as("button", "Rematch"), f"rematch:{game.id}")
    if match and game.in_break(round_.ended_at or 0):
        # Its board was never shown, so there is only the match to report.
        embed = Card(None)
        embed.add(match.heading, match.table)
        return Screen("### 🏁 " + tr("Match stopped"), embed, [rematch])
    scores = scoring.final_scores(round_)
    table, more = game_parts.final(standing_lines(game, scores, news))
    team = parts.progress(game) if round_.mode.together else _team_lines(game)
    embed = Card(None, "\n".join([*team, table]))
    if feats := callouts(news, {score.player: game.name(score.player) for score in scores}):
        embed.add(tr("Records"), text.fitting(feats, 500))
    _add_words(embed, game, scores)
    sensitive = glosses.sensitive_words(round_.deal.language)
    missed = scoring.missed(round_, game.play.deadline, sensitive)[:WORDS_SHOWN]
    embed.add(tr_as("words", "Missed"), await missed_lines(round_.deal, missed))
    if match:
        embed.add(match.heading, match.table)
    embed.set_footer(text=game_parts.footer(game, _counts_as(game, news)))

    controls: list[Button | Menu] = [] if game.match.continues else [rematch]
    controls += [
        Button(tr("My words"), f"mine:{game.id}"),
        Button(tr("All words"), f"all:{game.id}:1"),
    ]
    if more:
        controls.append(Button(tr("All scores"), f"scores:{game.id}:1"))
    found = round_.deal.best_first({word for score in scores for word in score.words})
    traceable = [word for word in found if round_.deal.words[word] is not Tier.RUDE]
    controls += parts.trace_menu(f"trace:{game.id}", round_.deal, [*missed, *traceable])
    replay = tr("replay with `{options}`", options=_replay_options(game))
    return Screen(
        f"### 🏁 {(match and match.headline) or _headline(game)}\n"
        f"{parts.board(game, above_chat=True)}\n"
        f"-# {parts.title(game)} · {replay}",
        embed,
        controls,
    )


def standing_lines(game: BoggleGame, scores: Sequence[FinalScore], news: RoundNews) -> list[str]:
    return [
        text.standing(
            score.rank,
            parts.player_name(game, score.player),
            text.points(score.points),
            # Translators: so many of a player's words were found by nobody else.
            tr_count(
                "{count}/{words} unique",
                "{count}/{words} unique",
                len(score.unique),
                words=len(score.words),
            )
            if game.round.mode.private and score.out_of > 1
            else text.words(len(score.words)),
            rating_note(news, score.player),
            medal=not game.options.teams,
        )
        for score in scores
    ]


def _team_lines(game: BoggleGame) -> list[str]:
    lines = [
        game_parts.line(team.rank, parts.team_name(team.player), team.points, len(team.words))
        for team in scoring.team_scores(game.round)
    ]
    shared = [f"*{tr('A word counts once for its team.')}*"] if game.round.mode.private else []
    return [*lines, *shared, ""] if lines else []


def _side_name(game: BoggleGame, side: int) -> str:
    return parts.team_name(side) if game.options.teams else game.name(side)


def _headline(game: BoggleGame) -> str:
    if game.round.mode.together and coop.progress(game.round).share == 1:
        return tr("Target reached!")
    if game.round.mode.together and not game.play.stopped:
        return tr("Target missed")
    winners = [] if game.play.stopped else scoring.winning_sides(game.round)
    return (
        game_parts.who_won([_side_name(game, side) for side in winners])
        if winners
        else tr("Results")
    )


def _replay_options(game: BoggleGame) -> str:
    deal = game.round.deal
    options = [f"board:{deal.board}"]
    if deal.min_length != game.round.size.min_length:
        options.append(f"min_length:{deal.min_length}")
    if deal.planted:
        options.append(f"hide:{deal.spelled(deal.planted)}")
    if deal.language != reader_code():
        options.append(f"language:{deal.language}")
    return " ".join(options)


def _counts_as(game: BoggleGame, news: RoundNews) -> str | None:
    if game.ladder is None or not game.round.words:
        return None
    if game.ladder is Ladder.SOLO:
        return tr("Solo table")
    if game.options.teams:
        return tr("Ranked, but teams are not rated")
    return tr("Ranked · ▲▼ is your rating") if news.ratings else tr("Ranked")


def _add_words(embed: Card, game: BoggleGame, scores: Sequence[FinalScore]) -> None:
    round_, deal = game.round, game.round.deal
    finders = Counter(word for score in scores if score.player != COMPUTER for word in score.words)

    def best(words: Iterable[str]) -> str:
        return ", ".join(parts.best_first(deal, words)[:WORDS_SHOWN])

    common = sum(deal.words[word].is_common for word in finders)
    lines = [
        tr_count(
            "{found} of {count} common word ({share:.0%})",
            "{found} of {count} common words ({share:.0%})",
            len(deal.common),
            found=common,
            share=common / max(len(deal.common), 1),
        ),
        tr_count(
            "{found} of {count:,} word in all",
            "{found} of {count:,} words in all",
            len(deal.words),
            found=len(finders),
        ),
    ]
    if deal.everyday:
        lines.append(tr("Only everyday words scored"))
    sensitive = glosses.sensitive_words(deal.language)
    if find := scoring.best_find(round_, game.play.deadline, sensitive):
        lines.append(
            tr(
                "Best word: **{word}** ({points}) by {name}",
                word=deal.spelled(find.word),
                points=text.points(round_.size.points(find.word)),
                name=game.name(find.player),
            )
        )
    if hidden := deal.spelled(deal.planted):
        lines.append(
            tr("Hidden word: **{word}**, found", word=hidden)
            if deal.planted in finders
            else tr("Hidden word: **{word}**, nobody found it", word=hidden)
        )
    if round_.mode.private and len(scores) > 1:
        unique = {word for score in scores for word in score.unique}
        lines += [
            tr("Unique: {words}", words=best(finders.keys() & unique) or parts.no_words()),
            tr("Shared: {words}", words=best(finders.keys() - unique) or parts.no_words()),
        ]
    lines += [
        tr("Computer's best: {words}", words=best(set(score.words) - sensitive))
        for score in scores
        if score.player == COMPUTER and score.words
    ]
    embed.add(tr_as("words", "Found"), "\n".join(lines))


class _MatchTable(NamedTuple):
    heading: str
    table: str
    # Once the match is won.
    headline: str = ""


async def _match_table(services: Services, game: BoggleGame) -> _MatchTable:
    match, stopped_in_break = game.match, game.in_break(game.round.ended_at or 0)
    counted = await services.database.read(counted_players, match.round_ids)
    both = match.totals(counted)
    totals = (both.sides if game.options.teams else both.players).most_common()
    lines = game_parts.ranking([(_side_name(game, side), points) for side, points in totals])
    heading = tr_count(
        "Match after {count} round", "Match after {count} rounds", match.number - stopped_in_break
    )
    if not match.continues and not game.play.stopped and match.number < match.rounds:
        heading = tr("Match ended early: nobody played")
    headline = ""
    if not match.continues and totals and totals[0][1] and not game.round.mode.together:
        champions = [_side_name(game, side) for side, points in totals if points == totals[0][1]]
        names = text.fitting(champions, 200, f" {tr_as('between two names', 'and')} ")
        lines.insert(0, f"👑 **{tr('Champion: {names}', names=names)}**")
        headline = (
            tr("{name} wins the match", name=champions[0])
            if len(champions) == 1
            else tr("The match is a tie")
        )
    voided = [
        f"*{tr('Round {number} was voided.', number=number)}*"
        for number, (round_id, each) in enumerate(match.earlier.items(), 1)
        if round_id not in counted and each.players.keys() - {COMPUTER}
    ]
    room = MATCH_TABLE_LENGTH - text.length("\n".join(voided))
    table = "\n".join([text.fitting(lines, room) or tr("No scores."), *voided])
    return _MatchTable(heading, table, headline)
