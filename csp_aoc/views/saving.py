"""Results as files, in the format that the file's ending names."""

import json
from itertools import chain

from csp_aoc.base.files import PathLike, check_output, format_of, write_whole
from csp_aoc.base.numerals import decimal
from csp_aoc.views.drawing import draw, require_plotting
from csp_aoc.views.markup import markdown
from csp_aoc.views.showing import describe, to_json
from csp_aoc.views.table import PICTURES, View, view_of


def save(result: object, path: PathLike) -> None:
    """Write a result, whole or not at all, and never over a file that was read as an input.

    Any result can be .json or .md, and one that `draw` takes can be .svg, .png or .pdf. Those of
    `compare`, `bench`, `grade` and `survey` can be .csv. From `analyse_graph`, .graphml, .dot and
    .json (node-link) hold the rule graph, and .csv holds the counts at each step.
    """
    view = view_of(result)
    ending = checked_format(view, path)
    if ending in view.exports:
        pieces = view.module("exports").WRITERS[ending](result)
    elif ending in PICTURES:
        pieces = [draw(result).as_bytes(ending)]
    elif ending == "md":
        pieces = [markdown(describe(result, decimal))]
    else:
        pieces = chain(json.JSONEncoder(indent=2).iterencode(to_json(result)), "\n")
    write_whole(path, pieces)


def checked_format(view: View, path: PathLike) -> str:
    """Refuse, before any work is done, a file that this kind of result cannot be written to."""
    check_output(path)
    ending = format_of(path, view.endings)
    if ending in PICTURES:
        require_plotting()
    return ending
