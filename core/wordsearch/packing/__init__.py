"""Placing the words in a grid, and filling the rest."""
