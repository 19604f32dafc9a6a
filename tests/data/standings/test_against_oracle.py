"""Random histories, against plain Python and against a history that never had the voided part."""

from hypothesis import given, settings
from hypothesis import strategies as st

from core.standings.news import Feat
from core.standings.ranks import Order
from core.standings.ratings import Rating, rate
from core.standings.report import Find, Ladder
from core.tiers import Tier
from data.storage.standings.leaderboard import leaderboard
from data.storage.standings.ratings import replay_some
from data.storage.standings.records import records
from data.storage.standings.rounds import round_news
from data.storage.standings.stats import Bests, stats
from data.storage.standings.voiding import change_ranking, void_round
from tests.standings import all_time, erase_member, store_round, void_member

GUILD, NOW = 1, 10_000
LANGUAGES = "en", "es", "ru"
quick = settings(max_examples=40)


def histories(people):
    scores = st.dictionaries(st.integers(1, people), st.integers(1, 4), min_size=1, max_size=people)
    return st.lists(scores, min_size=1, max_size=14).map(lambda rounds: dict(enumerate(rounds, 1)))


def language_of(game_id):
    return LANGUAGES[game_id % len(LANGUAGES)]


def word_of(game_id, points):
    """It is as long as the score, and tells its language."""
    return language_of(game_id)[1].upper() * points


def play(db, history):
    for game_id, scores in history.items():
        if scores:
            ladder = Ladder.BOGGLE if len(scores) > 1 else Ladder.SOLO
            finds = {
                user: (Find(word_of(game_id, points), points, Tier.BASIC),)
                for user, points in scores.items()
            }
            language = language_of(game_id)
            store_round(db, game_id, GUILD, game_id, scores, ladder, finds=finds, language=language)


def replay(db):
    while replay_some(db):
        pass


def everything(db):
    return (
        all_time(db, GUILD, NOW),
        [stats(db, GUILD, user_id, NOW) for user_id in range(1, 7)],
        [held(db, language) for language in LANGUAGES],
    )


def held(db, language):
    page = records(db, GUILD, language, NOW, 1, 9)
    marks = [(each.points, each.longest_word) for board in page.boards for each in board.records]
    return marks, page.languages


def plain_scores(history, order):
    rounds = [scores for scores in history.values() if len(scores) > 1]
    ratings, table = {}, {}
    for scores in rounds:
        after = rate([ratings.get(user, Rating()) for user in scores], list(scores.values()))
        ratings.update(zip(scores, after, strict=True))
    for user, rating in ratings.items():
        own = [scores for scores in rounds if user in scores]
        table[user] = {
            Order.POINTS: sum(scores[user] for scores in own),
            Order.WINS: sum(scores[user] == max(scores.values()) for scores in own),
            Order.BEST: max(scores[user] for scores in own),
            Order.RATING: (len(own) >= 5, rating.shown),
        }[order]
    return table


@quick
@given(histories(35), st.sampled_from(Order), st.integers(1, 35))
def test_every_page_ranks_as_plain_python_does(empty_database, history, order, viewer):
    scores = plain_scores(history, order)
    ranks = {user: 1 + sum(other > scores[user] for other in scores.values()) for user in scores}
    with empty_database() as db:
        play(db, history)

        def page(number):
            return leaderboard(db, GUILD, viewer, NOW, Ladder.BOGGLE, None, order, number).page

        pages = [page(number) for number in range(1, page(1).pages + 1)]
        assert (page(0), page(2**62)) == (pages[0], pages[-1])
    shown = [(place.rank, place.entry.user_id) for each in pages for place in each.places]
    assert shown == sorted((rank, user) for user, rank in ranks.items())
    assert {each.own and each.own.rank for each in pages} == {ranks.get(viewer)}


@quick
@given(histories(6), st.data())
def test_a_voided_round_might_never_have_been_played(empty_database, history, data):
    voided = data.draw(st.sampled_from(list(history)))
    with empty_database() as db, empty_database() as without:
        play(db, history)
        void_round(db, GUILD, voided)
        replay(db)
        play(without, {**history, voided: {}})
        assert everything(db) == everything(without)


@quick
@given(histories(6), st.integers(1, 6), histories(6))
def test_a_voided_member_might_never_have_played(empty_database, history, cheat, later):
    later = {100 + game_id: scores for game_id, scores in later.items()}
    honest = {
        game_id: {user: points for user, points in scores.items() if user != cheat}
        for game_id, scores in history.items()
    }
    with empty_database() as db, empty_database() as without:
        play(db, history)
        void_member(db, GUILD, cheat)
        # Rounds go on ending while the replay is under way.
        replay_some(db)
        play(db, later)
        replay(db)
        play(without, honest | later)
        assert everything(db) == everything(without)


@quick
@given(histories(6), st.integers(1, 6))
def test_erasing_changes_nobody_else_even_after_a_replay(empty_database, history, leaver):
    def others(db):
        return [stats(db, GUILD, user, NOW) for user in range(1, 7) if user != leaver]

    with empty_database() as db:
        store_round(db, 99, GUILD, 0.5, {98: 1, 99: 2})
        play(db, history)
        before = others(db)
        erase_member(db, leaver)
        void_round(db, GUILD, 99)
        replay(db)
        assert others(db) == before
        assert stats(db, GUILD, leaver, NOW) is None


@quick
@given(histories(4), st.integers(1, 4), st.sampled_from(["void", "erase", "unrank"]))
def test_records_and_bests_are_those_of_each_language(empty_database, history, gone, how):
    tops, bests = {}, {}
    for game_id, scores in history.items():
        for user in scores.keys() - {gone}:
            mark, language = (scores[user], word_of(game_id, scores[user])), language_of(game_id)
            tops[language] = max(mark, tops.get(language, mark))
            own = bests.setdefault(user, {})
            own[language] = max(mark, own.get(language, mark))
    with empty_database() as db:
        play(db, history)
        {
            "void": lambda: void_member(db, GUILD, gone),
            "erase": lambda: erase_member(db, gone),
            "unrank": lambda: change_ranking(db, GUILD, gone, NOW, ranked=False),
        }[how]()
        for language in LANGUAGES:
            marks = [tops[language]] * 3 if language in tops else []
            assert held(db, language) == (marks, sorted(tops))
        for user, own in bests.items():
            assert stats(db, GUILD, user, NOW).bests == {
                language: Bests((points, 4, 180), None, word, word)
                for language, (points, word) in own.items()
            }


@quick
@given(histories(3))
def test_a_feat_beats_only_earlier_rounds_in_its_language(empty_database, history):
    with empty_database() as db:
        play(db, history)
        for game_id, scores in history.items():
            earlier = [
                history[n] for n in range(1, game_id) if language_of(n) == language_of(game_id)
            ]
            record = max((max(each.values()) for each in earlier), default=0)
            expected = set()
            for user, points in scores.items():
                if 0 < max((each.get(user, 0) for each in earlier), default=0) < points:
                    expected.add((Feat.PERSONAL_BEST, user))
                if 0 < record < points == max(scores.values()):
                    expected |= {(feat, user) for feat in ~Feat.PERSONAL_BEST}
            news = round_news(db, game_id).achievements
            assert {(each.feat, each.player) for each in news} == expected
