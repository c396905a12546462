"""Where fonts come from: built in, from a file or a dict, or drawn at random."""
