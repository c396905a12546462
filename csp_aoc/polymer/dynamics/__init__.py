"""What a table does in the long run: growth, limits, leaders and formulas."""
