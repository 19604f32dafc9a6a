"""Help, the welcome and definitions."""
