"""A server's settings as one card."""

from cogs.engine.screens import text
from cogs.engine.screens.screen import Card, Screen, Upload
from core.boggle.modes import MODES
from core.boggle.sizes import SIZES
from core.phrases import tr, tr_as
from core.time_zones import zone_name
from data.bundled import languages
from data.storage.servers import ServerSettings

_LIST_ROOM = 900


def settings_screen(
    settings: ServerSettings, news: str = "", lists_of: str | None = None
) -> Screen:
    """With the word lists of one language: that of `lists_of`, or else the server's."""
    card = Card(tr("Settings"))
    for heading, body in _fields(settings):
        card.add(heading, body)
    code = lists_of or settings.language
    words, uploads = settings.house_words(code), []
    language = "" if {code, *settings.word_lists} == {settings.language} else f" · {_name(code)}"
    for heading, file_name, folded in (
        (tr("Allowed words"), "allowed-words.txt", words.allowed),
        (tr("Blocked words"), "blocked-words.txt", words.blocked),
    ):
        listed = [words.spelled(word) for word in folded]
        if listed:
            card.add(heading + language, text.fitting(listed, _LIST_ROOM, ", "))
        if len(", ".join(listed)) > _LIST_ROOM:
            uploads.append(Upload(file_name, "\n".join(listed).encode()))
    if others := [_name(each) for each in sorted(settings.word_lists) if each != code]:
        how = tr("Give `/settings words` a `language` to see its lists.")
        card.add(tr("Word lists in other languages"), f"{', '.join(others)}\n{how}")
    return Screen(news, card, uploads=uploads)


def _fields(settings: ServerSettings) -> list[tuple[str, str]]:
    mode = MODES[settings.mode].title.worded()
    seconds = text.duration(settings.seconds or SIZES[settings.size].seconds)
    channels = " ".join(f"<#{each}>" for each in settings.channels)
    return [
        (tr("Language"), _name(settings.language)),
        # Translators: a heading over the mode, size and length that a round has unless told others.
        (tr("Defaults"), f"{mode} · {settings.size}×{settings.size} · {seconds}"),
        (
            tr_as("setting", "Board"),
            tr("A picture of dice") if settings.board_picture else tr_as("board", "Text"),
        ),
        (tr("Channels"), channels or tr("Games run everywhere")),
        (tr("Time zone"), text.plain(zone_name(settings.time_zone))),
        (tr("Daily digest"), _digest(settings)),
        (
            tr("Dictionary"),
            tr("Everyday words") if settings.everyday_words else tr_as("dictionary", "Full"),
        ),
        (
            tr("Rude words"),
            tr_as("rude words", "Score, but I never suggest them")
            if settings.rude_words_score
            else tr_as("rude words", "Don't score"),
        ),
    ]


def _digest(settings: ServerSettings) -> str:
    if not settings.daily_channel:
        return tr_as("daily digest", "Off")
    channel = f"<#{settings.daily_channel}>"
    if not settings.daily_role:
        return channel
    # Translators: where the daily digest is posted, and the role that it notifies.
    return tr("{channel} · pings {role}", channel=channel, role=f"<@&{settings.daily_role}>")


def _name(code: str) -> str:
    return languages.load(code).name
