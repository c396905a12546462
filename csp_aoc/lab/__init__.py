"""Our solvers against each other: compare, verify and bench."""
