"""Generated day 14 inputs, and the material that verify, bench and check test with."""
