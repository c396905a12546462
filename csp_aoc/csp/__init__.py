"""Constraint solving that knows no puzzle: search, propagation, orders, conflicts and exports."""
