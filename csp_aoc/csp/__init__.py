"""Constraint solving that knows no puzzle: search with effort and budgets, and conflicts."""
