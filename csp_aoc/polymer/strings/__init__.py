"""Questions about the string itself, answered without building it."""
