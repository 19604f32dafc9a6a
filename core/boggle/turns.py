"""The ruling on whatever a player does in a round, and the reason for each verdict."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from core.boggle.guesses import typed_word
from core.boggle.hints import next_hint
from core.boggle.round import WORDS_A_MESSAGE, WORDS_A_MINUTE, Round
from core.boggle.teams import seat_for
from core.errors import RefusalError
from core.languages.language import upper, written_words
from core.moves import NOBODY, Action, Entry, Move, MoveKind, Outcome, Turn, Verdict
from core.phrases import Phrase, phrase, phrase_count

_LIMITS = phrase_count(
    "Each player may send {count} word a message and {a_minute} a minute.",
    "Each player may send {count} words a message and {a_minute} a minute.",
    WORDS_A_MESSAGE,
    a_minute=WORDS_A_MINUTE,
)
_READ_AS_TALK = phrase(
    "Only one of those two words is on the board, so I took them for conversation. "
    "To play a word, send it alone."
)
_EVERYDAY_WORDS = phrase("That is a real word, but only everyday words score in this round.")
_USE_THE_BUTTON = phrase(
    "Words are secret in this round, so chat doesn't count. Press **Guess** or use `/guess`."
)


def rule_on(round_: Round, entry: Entry, never_hinted: Collection[str] = ()) -> Turn:
    turn, player = _rule_on(round_, entry, never_hinted), entry.player
    joins = round_.rules.teams and player not in round_.words
    if not (joins and any(move.kind is MoveKind.WORD for move in turn.moves)):
        return turn
    seats = round_.seats
    seat = seats.get(player) or seat_for(entry.rating, seats.values(), round_.rules.teams)
    return replace(turn, moves=[Move(player, MoveKind.TEAM, str(seat), entry.at), *turn.moves])


def _rule_on(round_: Round, entry: Entry, never_hinted: Collection[str]) -> Turn:
    player, at = entry.player, entry.at
    if entry.action is Action.ASK_HINT:
        hint = next_hint(round_, player, at, never_hinted)
        return Turn([Move(player, MoveKind.HINT, hint.word, at)])
    if entry.action is Action.OPEN_FORM:
        joins = round_.mode.private and player not in round_.joined and round_.ended_at is None
        return Turn([Move(player, MoveKind.JOIN, "", at)] if joins else ())
    words = round_.read(entry.text)
    if entry.action is Action.CHAT:
        return _on_chat(round_, entry, words)
    if not words:
        raise RefusalError("I found no word in that. Type letters, with spaces between words.")
    # The button opens no form after the deadline, so any form was opened in time.
    grace = round_.grace if entry.action is Action.SEND_FORM else 0
    verdicts = round_.judge(player, words, at, grace)
    typed = {typed_word(word, round_.language): upper(word) for word in written_words(entry.text)}
    # The deal's spelling of a word that was not checked would tell that it is on the board.
    unknown = (*round_.wrong, Outcome.TOO_SHORT, Outcome.UNCHECKED)
    return round_.turn(
        entry,
        [
            replace(v, typed=typed.get(v.word, v.word)) if v.outcome in unknown else v
            for v in verdicts
        ],
    )


def _on_chat(round_: Round, entry: Entry, words: Sequence[str]) -> Turn:
    at = entry.at
    if round_.mode.private:
        # Any single word gets the notice, so that it does not tell whether the word is good.
        single_word = len(words) == 1 and words[0].isalpha() and at <= round_.deadline
        if not single_word or round_.form_notice_posted:
            return Turn()
        return Turn([Move(NOBODY, MoveKind.FORM_NOTICE, "", at)], notice=_USE_THE_BUTTON)
    if not round_.is_guess(words):
        pair = len(words) == 2 and all(
            w.isalpha() and len(w) >= round_.deal.min_length for w in words
        )
        lost = pair and any(w in round_.deal.words and not round_.holder(w, at) for w in words)
        return Turn(notice=_READ_AS_TALK if lost and at <= round_.deadline else None)
    if len(words) > WORDS_A_MESSAGE:
        return Turn(notice=_LIMITS)
    verdicts = round_.judge(entry.player, words, at)
    turn = round_.turn(entry, verdicts)
    too_fast = any(verdict.outcome is Outcome.TOO_FAST for verdict in verdicts)
    if turn.fared is Outcome.TOO_RARE:
        return replace(turn, notice=_EVERYDAY_WORDS)
    return replace(turn, notice=_LIMITS) if too_fast else turn


def reason(
    round_: Round, verdict: Verdict, name_of: Callable[[int], str], *, alone: bool = False
) -> Phrase:
    """Unless nobody else can join, what a secret word is worth is not known until the end."""
    points, holder = verdict.points, name_of(verdict.taken_by) if verdict.taken_by else ""
    if round_.mode.private and not alone:
        if verdict.outcome is Outcome.SCORED:
            if round_.mode.worth(points, 2, 2):
                # Translators: this and the next few follow a word that a player sent.
                return phrase("worth at least {points}", points=points)
            return phrase("worth {points} unless a rival has it", points=points)
        if verdict.outcome is Outcome.LATE:
            return phrase("too late")
    return {
        Outcome.SCORED: phrase("scored +{points}", points=points),
        Outcome.TOO_SHORT: phrase_count(
            "too short, needs {count} letter",
            "too short, needs {count} letters",
            round_.deal.min_length,
        ),
        Outcome.NOT_A_WORD: phrase("not a word"),
        Outcome.TOO_RARE: phrase("a real word, but too rare to score here"),
        Outcome.NOT_ON_BOARD: phrase("not on the board"),
        Outcome.REPEATED: phrase("already yours"),
        Outcome.TAKEN: phrase("already taken by {name}", name=holder),
        Outcome.TOO_FAST: phrase_count(
            "over {count} word a minute, send it again shortly",
            "over {count} words a minute, send it again shortly",
            WORDS_A_MINUTE,
        ),
        Outcome.UNCHECKED: phrase("not checked"),
        Outcome.LATE: phrase("too late, would have scored {points}", points=points),
    }[verdict.outcome]
