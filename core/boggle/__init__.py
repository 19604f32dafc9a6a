"""Boards, dice, the solver, the dealer and rounds."""
