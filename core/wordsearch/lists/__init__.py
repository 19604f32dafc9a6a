"""Reading word lists and puzzles from what people bring."""
