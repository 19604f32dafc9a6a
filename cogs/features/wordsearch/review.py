"""What a member sees of their own list, in private, before a puzzle is made from it."""

from collections.abc import Sequence

from cogs.engine.screens import text
from cogs.engine.screens.screen import Button, Form, Menu, Screen, primary
from core.phrases import Phrase, tr, tr_as, tr_count
from core.wordsearch.lists.word_list import MAX_WORDS, WordList
from core.wordsearch.puzzle import PuzzleRequest

FORM_LENGTH = 4000
_LISTS_LENGTH = 1800
_PICKS = (10, 15, 20, 30, 50, 100, MAX_WORDS)


def is_needed(request: PuzzleRequest, lists: Sequence[WordList]) -> bool:
    must_pick = request.pick is None and any(read.words[MAX_WORDS:] for read in lists)
    return must_pick or any(read.notes or read.doubts for read in lists)


def screen(
    draft_id: int, request: PuzzleRequest, lists: Sequence[WordList], edit_id: int | None
) -> Screen:
    """`edit_id` names the draft whose text fills the form, if any fits it."""
    lines = ["### 📝 " + tr("Check the list")]
    room = _LISTS_LENGTH // len(lists)
    for read in lists:
        remarks = [f"❓ {text.worded(doubt)}" for doubt in read.doubts[:1]]
        remarks += [f"-# {text.worded(note)}" for note in read.notes]
        said = text.fitting(remarks, room * 2 // 3 - 60)
        words = [text.plain(word.listed) for word in read.words]
        head = f"**{text.worded(read.origin)}**" if read.origin else ""
        shown = text.fitting(words, max(80, min(600, room - text.length(said + head))), ", ")
        lines += [
            head,
            shown if words[MAX_WORDS:] == [] else f"{shown.rpartition(', ')[0]}, …",
            said,
        ]
    controls: list[Button | Menu] = []
    if choices := lists[0].choices:
        options = {value[:100]: label.worded()[:100] for label, value in choices[-25:]}
        labelled = tuple((label, value) for value, label in options.items())
        controls.append(Menu(tr("Choose the words to hide"), f"column:{draft_id}", labelled))
    if any(read.words[MAX_WORDS:] for read in lists):
        picks = tuple((_at_random(count), str(count)) for count in _PICKS)
        chosen = _at_random(request.pick) if request.pick else tr("Choose how many to hide")
        controls.append(Menu(chosen, f"pick:{draft_id}", picks))
    controls.append(primary(tr_as("make the puzzle", "Make"), f"make:{draft_id}:"))
    if edit_id:
        controls.append(Button(tr("Edit list"), f"edit:{edit_id}"))
    return Screen(text.fitting(list(filter(None, lines)), text.MESSAGE_LENGTH), controls=controls)


def _at_random(count: int) -> str:
    return tr_count("{count} word, at random", "{count} words, at random", count)


def refused(draft_id: int, request: PuzzleRequest, cause: Phrase) -> Screen:
    """The list is kept, so that nobody has to type it again."""
    controls = [Button(tr("Try again"), f"make:{draft_id}:read")]
    if request.size:
        controls.insert(0, Button(tr("Any size"), f"make:{draft_id}:grow"))
    if editable(request) is not None:
        controls.insert(0, primary(tr("Edit list"), f"edit:{draft_id}"))
    return Screen(text.worded(cause), controls=controls)


def editable(request: PuzzleRequest, lists: Sequence[WordList] = ()) -> str | None:
    """The text for the form: the list as it came or, if that is too long, what was read of it."""
    first, *others = request.for_each_list()
    texts = [first.own_list.text] if first.own_list else []
    if lists and not lists[0].words[MAX_WORDS:]:
        words = lists[0].words
        texts += [
            "\n".join(
                f"{word.listed} = {word.clue}" if word.clue else word.listed for word in words
            )
        ]
        texts += ["\n".join(word.listed for word in words)]
    return None if others else next((t for t in texts if text.length(t) <= FORM_LENGTH), None)


def form(draft_id: int, filled: str = "") -> Form:
    """Phones redraw a form only if its route is new, so each one has a draft of its own."""
    return Form(
        tr("Word search"),
        f"list:{draft_id}",
        label=tr_count("Up to {count} word", "Up to {count} words", MAX_WORDS),
        placeholder=tr("One a line, or with commas between. For clues: comet = it has a tail"),
        multiline=True,
        value=filled,
    )
