"""Finding the answers in whatever a program prints."""
