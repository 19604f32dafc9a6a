"""What a round's results say about ratings, records and personal bests."""

from collections.abc import Container, Iterable, Mapping, Sequence

from cogs.engine.screens import text
from core.phrases import tr, tr_count
from core.standings.news import Achievement, Feat, RoundNews
from data.bundled import languages

_NAMED = 3


def rating_text(rating: int, provisional: bool) -> str:
    return f"{rating}{'?' if provisional else ''}"


def rating_note(news: RoundNews, player: int) -> str:
    """Such as "1042 ▲12". Empty for someone who was not rated on the round."""
    moved = news.ratings.get(player)
    if moved is None:
        return ""
    arrow = "▲" if moved.change > 0 else "▼" if moved.change < 0 else "±"
    return f"{rating_text(moved.rating, moved.provisional)}\u00a0{arrow}{abs(moved.change)}"


def written(word: str, language: str) -> str:
    """A stored word in its own spelling."""
    return text.plain(languages.load(language).spelling(word.upper()))


def callouts(news: RoundNews, names: Mapping[int, str]) -> list[str]:
    """At most one line for each feat. `names` are already escaped."""
    lines = [_line(achievements, names) for achievements in _by_feat(news, names)]
    if winners := [names[player] for player in news.ranked_winners if player in names]:
        lines.append(tr("On the leaderboard, the win goes to {names}.", names=_listed(winners)))
    return lines


def own_callouts(news: RoundNews, player: int) -> list[str]:
    """The same for a round of one, said to its player."""
    return [
        "⭐ " + tr("Personal best for you")
        if own.feat is Feat.PERSONAL_BEST
        # Translators: {mark} is "8 points", "8 words" or "longest word, STRANGE".
        else "🏆 " + tr("New record: **{mark}** by you", mark=_mark(own))
        for (own,) in _by_feat(news, {player})
    ]


def _by_feat(news: RoundNews, players: Container[int]) -> Iterable[list[Achievement]]:
    by_feat: dict[Feat, list[Achievement]] = {}
    for each in news.achievements:
        # A record score is a personal best too, which goes without saying.
        implied = each.feat is Feat.PERSONAL_BEST and any(
            record.player == each.player for record in by_feat.get(Feat.MOST_POINTS, ())
        )
        if each.player in players and not implied:
            by_feat.setdefault(each.feat, []).append(each)
    return by_feat.values()


def _listed(names: Sequence[str]) -> str:
    rest = len(names) - _NAMED
    return ", ".join(names[:_NAMED]) + (f" {text.and_more(rest)}" if rest > 0 else "")


def _line(achievements: Sequence[Achievement], names: Mapping[int, str]) -> str:
    first = achievements[0]
    if first.feat is Feat.LONGEST_WORD:
        achievements = [each for each in achievements if each.longest_word == first.longest_word]
    who = _listed([names[each.player] for each in achievements])
    if first.feat is Feat.PERSONAL_BEST:
        return "⭐ " + tr("Personal best for {names}", names=who)
    # Translators: {mark} is "8 points", "8 words" or "longest word, STRANGE".
    return "🏆 " + tr("New record: **{mark}** by {names}", mark=_mark(first), names=who)


def _mark(record: Achievement) -> str:
    if record.feat is Feat.MOST_POINTS:
        return tr_count("{count:,} point", "{count:,} points", record.points)
    if record.feat is Feat.MOST_WORDS:
        return text.words(record.words)
    # Translators: follows "New record:".
    return tr("longest word, {word}", word=written(record.longest_word or "", record.language))
