"""Solvers against each other, ours and a user's: compare, verify and bench."""
