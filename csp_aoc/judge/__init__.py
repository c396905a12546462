"""Whole programs against ours: run one, read its answers, and shrink and explain a failure."""
