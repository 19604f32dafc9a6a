"""Runs every live game: seats it, stores its moves, shows it, ends it and brings it back."""
