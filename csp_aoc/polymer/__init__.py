"""Day 14: a polymer that grows by insertion rules."""
