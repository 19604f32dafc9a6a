"""What is stored: the database, and the bundled words, glosses, themes and font."""
