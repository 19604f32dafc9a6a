"""A server's bests, for each board size and length of round."""

from core.standings.outcome import Feat

# Each has an index of its own.
MEASURES = {
    Feat.MOST_POINTS: "points",
    Feat.MOST_WORDS: "words",
    Feat.LONGEST_WORD: "length(longest_word)",
}
SAME_BOARD = "for_records AND guild_id = :guild AND size = :size AND seconds = :seconds"
