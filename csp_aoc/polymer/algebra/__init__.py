"""Exact linear algebra on the counts: their matrix, recurrence, roots and far terms."""
