"""Loads on the real `tumbleword run` process, and on a baseline bot, through the stand-in.

    uv run python -m benchmarks.load [LOAD ...] [--only tumbleword] [--strict]

Everything stays on loopback and stops by itself. Exits 1 if Tumbleword misses a target.

A word is confirmed when the stand-in sees its reaction, or sees it in the live message. Its wait
starts when it was due to be typed, and a word that is never confirmed has waited for ever. Memory
is the summed RSS of the bot and its workers. The stand-in uses neither TLS nor compression, and
shares the machine with the bot.
"""
