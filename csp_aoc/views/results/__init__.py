"""A file for each kind of result, with `blocks(result, numerals)` and `data(result)`."""
