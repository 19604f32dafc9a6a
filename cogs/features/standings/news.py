"""What a round's results say about ratings, records and personal bests."""

from collections.abc import Mapping, Sequence

from cogs.engine.screens import text
from core.standings.news import Achievement, Feat, RoundNews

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


def callouts(news: RoundNews, names: Mapping[int, str]) -> list[str]:
    """At most one line for each feat. `names` are already escaped."""
    by_feat: dict[Feat, list[Achievement]] = {}
    for each in news.achievements:
        # A record score is a personal best too, which goes without saying.
        implied = each.feat is Feat.PERSONAL_BEST and any(
            record.player == each.player for record in by_feat.get(Feat.MOST_POINTS, ())
        )
        if each.player in names and not implied:
            by_feat.setdefault(each.feat, []).append(each)
    lines = [_line(achievements, names) for achievements in by_feat.values()]
    if winners := [names[player] for player in news.ranked_winners if player in names]:
        lines.append(f"On the leaderboard, the win goes to {_listed(winners)}.")
    return lines


def _listed(names: Sequence[str]) -> str:
    rest = len(names) - _NAMED
    return ", ".join(names[:_NAMED]) + (f" and {rest:,} more" if rest > 0 else "")


def _line(achievements: Sequence[Achievement], names: Mapping[int, str]) -> str:
    first = achievements[0]
    if first.feat is Feat.LONGEST_WORD:
        achievements = [each for each in achievements if each.longest_word == first.longest_word]
    who = _listed([names[each.player] for each in achievements])
    if first.feat is Feat.PERSONAL_BEST:
        return f"⭐ Personal best for {who}"
    mark = {
        Feat.MOST_POINTS: text.count(first.points, "point"),
        Feat.MOST_WORDS: text.count(first.words, "word"),
        Feat.LONGEST_WORD: f"longest word, {text.plain((first.longest_word or '').upper())}",
    }[first.feat]
    return f"🏆 New record: **{mark}** by {who}"
