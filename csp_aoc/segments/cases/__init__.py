"""Generated day 8 inputs, and the material that verify, bench and check test with."""
