"""Plumbing that knows no puzzle: errors, text, files, numbers, budgets and processes."""
