"""Wording that every message shares, and members' text made harmless."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from core.phrases import Markup, Phrase, tr, tr_count

MESSAGE_LENGTH = 2000
NAME_LENGTH = 20
DETAIL_LENGTH = 400
MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}

# The last is the dot of an address: Discord shows an invite even for one with no https://.
_MARKUP = re.compile(r"[\\*_~`|<>\[\]]|:(?=\S)|^[#-]|(?<=\w)\.(?=\w+/)", re.MULTILINE)
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def plain(text: str) -> str:
    """Text that Discord shows as it was typed: no Markdown, link, emoji code or mention."""
    escaped = _MARKUP.sub(r"\\\g<0>", _DIRECTION_CONTROLS.sub("", text))
    return escaped.replace("@", "@\u200b")


def worded(said: Phrase) -> str:
    """The sentence as Markdown, with whatever a member typed cut short and made harmless."""
    return said.worded(lambda detail: plain(detail[:DETAIL_LENGTH]))


def name(display_name: str) -> Markup:
    """A member's name, short enough for a phone and unable to disturb its line."""
    # Translators: stands for a member whose name is unknown.
    return _name(display_name) or Markup(tr("Someone"))


@lru_cache(maxsize=4096)
def _name(display_name: str) -> Markup:
    shown = " ".join(display_name.split())
    if len(shown) > NAME_LENGTH:
        shown = shown[: NAME_LENGTH - 1] + "…"
    shown = plain(shown)
    if not shown.isascii() and any(unicodedata.bidirectional(c) in {"R", "AL"} for c in shown):
        # Isolated, or the score beside a right-to-left name changes sides.
        shown = f"\u2068{shown}\u2069"
    return Markup(shown)


def points(number: int) -> str:
    # Translators: points, as short as your language writes them in a table.
    return tr_count("{count:,} pt", "{count:,} pts", number)


def words(number: int) -> str:
    return tr_count("{count:,} word", "{count:,} words", number)


def and_more(number: int) -> str:
    # Translators: ends a list of players or words that was cut short.
    return tr("and {number:,} more", number=number)


def countdown(moment: float) -> Markup:
    """Reads "in 2 minutes", and ticks on each member's screen at no cost."""
    return Markup(f"<t:{round(moment)}:R>")


def duration(seconds: int) -> str:
    if seconds % 60:
        return tr("{seconds} s", seconds=seconds)
    return tr("{minutes} min", minutes=seconds // 60)


def code_block(text: str) -> str:
    return f"```\n{text}\n```"


def standing(rank: int, shown_name: str, score: str, *details: str, medal: bool = True) -> str:
    """One line of any table. A score of nothing, such as "0 wins", earns no medal.

    The rank is in code marks, since a bare "4." would start a list, which Discord renumbers.
    """
    scored = re.search("[1-9]", score)
    place = MEDALS[rank] if medal and scored and rank in MEDALS else f"`{rank:>2}`"
    return " · ".join([f"{place} {shown_name}", f"**{score}**", *filter(None, details)])


def length(text: str) -> int:
    """The length in UTF-16 units, which is never less than Discord's own count."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def fitting(parts: Sequence[str], room: int, separator: str = "\n") -> str:
    """As many parts as fit, and then how many more there are."""
    whole = separator.join(parts)
    if length(whole) <= room:
        return whole
    kept = next(pages(parts, room - length(separator + and_more(len(parts))), separator))
    return separator.join([*kept, and_more(len(parts) - len(kept))])


def pages(parts: Iterable[str], room: int, separator: str = "\n") -> Iterator[list[str]]:
    """The parts in runs that each fit. There is always at least one run."""
    page: list[str] = []
    used = -len(separator)
    for part in parts:
        needed = len(separator) + length(part)
        if page and used + needed > room:
            yield page
            page, used = [], -len(separator)
        page.append(part)
        used += needed
    yield page
