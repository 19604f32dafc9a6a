"""A puzzle as text, as a picture and as a PDF."""
