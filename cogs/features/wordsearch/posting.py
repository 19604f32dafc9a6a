"""From a request to its answer: a review of the list, a posted puzzle, or a booklet."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

import discord

from cogs.engine import clock
from cogs.engine.readers import member_language
from cogs.engine.screens.replies import expect_public, reply
from cogs.engine.screens.screen import Screen
from cogs.engine.services import Asker, Services, place_of
from cogs.features.wordsearch import review, sheets
from cogs.features.wordsearch.queue import PuzzleQueue
from cogs.features.wordsearch.starting import can_play
from core.errors import RefusalError
from core.phrases import speak
from core.wordsearch.letters import MAX_CHARACTERS
from core.wordsearch.lists.word_list import WordList
from core.wordsearch.puzzle import Puzzle, PuzzleRequest
from data.storage import saved_puzzles


async def answer(
    queue: PuzzleQueue,
    interaction: discord.Interaction,
    request: PuzzleRequest,
    attachments: Sequence[discord.Attachment] = (),
    *,
    reviewed: bool = False,
) -> None:
    services, asker, private = queue.services, Asker.of(interaction), True
    try:
        queue.making.charge(interaction.user.id)
        if not request.is_batch and len(attachments) < 2:
            expect_public(interaction)
        for attachment in attachments:
            attached = await queue.download(asker, attachment, request.language)
            request = replace(request, files=(*request.files, attached))
            if sum(len(file.text) for file in request.files) > MAX_CHARACTERS:
                raise RefusalError("Those files have over a million letters in all. Attach fewer.")
        lists = await queue.read(asker, request) if request.has_list and not reviewed else []
        if review.is_needed(request, lists):
            speak(member_language(interaction))
            draft_id = await save(services, interaction, request)
            screen = await review_screen(services, interaction, draft_id, request, lists)
        elif request.is_batch:
            # The seed is kept, so that the other paper gets the same puzzles.
            seed = secrets.randbelow(10**9) if request.seed is None else request.seed
            request = replace(request, seed=seed)
            draft_id = await save(services, interaction, request)
            screen = await sheets.booklet(services, interaction, draft_id, request)
        else:
            puzzle = await queue.make(asker, request)
            screen, private = await post(services, interaction, request, puzzle), False
    except RefusalError as refusal:
        # What was typed is kept. A long file is not, since its owner still has it.
        if not request.has_list or (request.files and review.editable(request) is None):
            raise
        speak(member_language(interaction))
        screen = review.refused(await save(services, interaction, request), request, refusal.phrase)
    await reply(interaction, screen, private=private)


async def review_screen(
    services: Services,
    interaction: discord.Interaction,
    draft_id: int,
    request: PuzzleRequest,
    lists: Sequence[WordList],
) -> Screen:
    edit_id = draft_id if review.editable(request) is not None else None
    if not edit_id and (shorter := review.editable(request, lists)):
        edit_id = await save(services, interaction, replace(request, words=shorter, files=()))
    return review.screen(draft_id, request, lists, edit_id)


async def post(
    services: Services, interaction: discord.Interaction, request: PuzzleRequest, puzzle: Puzzle
) -> Screen:
    puzzle_id = await save(services, interaction, request, puzzle)
    return await sheets.posted(
        services, Asker.of(interaction), puzzle_id, request, puzzle, playable=can_play(interaction)
    )


async def save(
    services: Services,
    interaction: discord.Interaction,
    request: PuzzleRequest,
    puzzle: Puzzle | None = None,
) -> int:
    """Returns its id. A request that has no puzzle is saved as a draft."""
    return await services.database.write(
        saved_puzzles.save,
        *place_of(interaction),
        interaction.user.id,
        clock.now(),
        request,
        puzzle,
    )
