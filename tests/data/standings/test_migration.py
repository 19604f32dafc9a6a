"""Results from before languages, and the indexes that keep records quick."""

import sqlite3
from contextlib import closing

import pytest

from core.standings.news import Feat
from data.storage import challenges
from data.storage.export import export_member
from data.storage.migrations import migrate
from data.storage.standings.records import records
from data.storage.standings.rounds import round_news
from data.storage.standings.stats import Bests, stats
from tests.standings import store_round

GUILD, ANN, NOW = 1, 7, 100
OLD_RESULT = """
    INSERT INTO results (guild_id, ladder, user_id, at, game_id, points, words, common_found,
        common_words, secret_until, longest_word, rarest_word, rarest_tier, best_word, best_points,
        mode, size, seconds, for_records, feats)
    VALUES (1, 'solo', 7, 1, 1, 9, 20, 2, 50, 0, 'STRANGE', 'TARE', 5, 'STRANGE', 5,
        'race', 4, 180, 1, 0)
"""


@pytest.fixture
def blank():
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        yield db


@pytest.mark.parametrize("version", [4, 8])
def test_older_results_are_english_records(blank, version):
    db = blank
    migrate(db, version)
    db.execute(OLD_RESULT)
    migrate(db)
    assert stats(db, GUILD, ANN, NOW).bests == {"en": Bests((9, 4, 180), None, "STRANGE", "TARE")}
    store_round(db, 2, GUILD, 2, {ANN: 30, 8: 1}, language="es")
    store_round(db, 3, GUILD, 3, {ANN: 10, 8: 1})
    assert round_news(db, 2).achievements == ()
    feats = [each.feat for each in round_news(db, 3).achievements]
    assert feats == [Feat.MOST_POINTS, Feat.PERSONAL_BEST]
    page = records(db, GUILD, "en", NOW, 1, 4)
    assert [each.points for each in page.boards[0].records] == [10, 9, 9]
    assert page.languages == ["en", "es"]
    assert [each["language"] for each in export_member(db, ANN)["results"]] == ["en", "es", "en"]


def test_an_older_challenge_is_english(blank):
    migrate(blank, 8)
    blank.execute("INSERT INTO challenges VALUES (1, 1, 1, NULL, 1, 5, 0, NULL, '', x'', NULL)")
    migrate(blank)
    assert challenges.load(blank, 1).language == "en"


def test_records_and_personal_bests_seek_their_language_and_sort_nothing(db):
    store_round(db, 1, GUILD, 1, {ANN: 3, 8: 1}, language="es")
    run = []
    db.set_trace_callback(run.append)
    store_round(db, 2, GUILD, 2, {ANN: 4, 8: 1}, language="es")
    records(db, GUILD, "es", NOW, 1, 4)
    db.set_trace_callback(None)
    steps = [
        step
        for query in run
        if "for_records" in query
        for *_, step in db.execute(f"EXPLAIN QUERY PLAN {query}")
        if "results" in step or "TEMP" in step
    ]
    assert steps
    assert [step for step in steps if "AND language" not in step] == []
