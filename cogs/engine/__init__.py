"""What every game shares: live games, sending, screens and timers. It names no game."""
