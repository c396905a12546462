"""Generic against specialised algorithms on Advent of Code 2021, days 8 and 14.

>>> import csp_aoc
>>> csp_aoc.solve(csp_aoc.parse("cf acf | acf cf")).part2
71
"""

import lazy_loader

__version__ = "0.2.0"

# The public names are in __init__.pyi. Each is imported on first use, so that all start quickly.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
