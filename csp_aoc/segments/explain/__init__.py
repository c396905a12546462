"""What can be said of a line or a font beyond its reading, and why."""
