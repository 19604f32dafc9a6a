"""What a server sets up once: its settings and game nights, and how long its data stays."""
