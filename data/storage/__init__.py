"""The database, its queries and its migrations."""
