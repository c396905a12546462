"""Formats for other programs. Each file has WRITERS, from a file's ending to its pieces."""
