"""Someone else's solver against ours: run it, read its answers, shrink and name a failure."""
