"""Word searches: lists, placement, filler, an independent validator, and drawing."""
