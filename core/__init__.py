"""The games, free of Discord, SQL, asyncio, the clock and global randomness."""
