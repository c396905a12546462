"""Day 8: reading a display whose wires are mixed up."""
