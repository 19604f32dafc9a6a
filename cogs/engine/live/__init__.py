"""Runs every live game: hears it, stores its moves, shows it, ends it and brings it back."""
