"""Boggle in Discord: its commands, buttons and screens, around a round from `core`."""
