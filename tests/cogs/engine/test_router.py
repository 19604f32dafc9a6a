import pytest
from hypothesis import given
from hypothesis import strategies as st

from cogs.engine.screens import text
from cogs.engine.screens.router import Router, control
from core.errors import InputError


class Cog:
    @control("page")
    async def turn(self, interaction, table: str, page: int):
        pass


router = Router()
router.add(Cog())


def test_arguments_arrive_typed():
    assert router.resolve("page:solo:12")[1] == ["solo", 12]


@given(st.text() | st.from_regex(r"page:.{0,5}:-?\d{0,22}", fullmatch=True))
def test_any_id_is_routed_with_values_that_sqlite_takes_or_refused(route):
    try:
        _, (table, page) = router.resolve(route)
    except InputError:
        return
    assert table.isascii()
    assert 0 <= page < 2**63


def test_two_handlers_cannot_share_an_action():
    with pytest.raises(ValueError, match="page"):
        router.add(Cog())


@given(st.lists(st.text(min_size=1, max_size=30), max_size=40), st.integers(80, 300))
def test_fitting_keeps_to_its_room_and_counts_the_rest(parts, room):
    fitted = text.fitting(parts, room)
    assert text.length(fitted) <= room
    assert fitted == "\n".join(parts) or any(
        fitted == "\n".join([*parts[:kept], f"and {len(parts) - kept} more"]) for kept in range(40)
    )


def test_a_right_to_left_name_is_isolated_and_cannot_flip_its_line():
    assert text.name("\u202eשרה") == "\u2068שרה\u2069"
