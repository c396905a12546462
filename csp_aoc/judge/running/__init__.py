"""Getting an input to a stranger's program, and its output back, with no file at risk."""
