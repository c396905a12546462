"""Results as files, in the format that the file's ending names."""

import json
from importlib import import_module

from csp_aoc.base.files import PathLike, check_output, format_of, write_whole
from csp_aoc.base.numerals import decimal
from csp_aoc.views.drawing import FIGURES, PICTURES, draw, require_plotting
from csp_aoc.views.markup import markdown
from csp_aoc.views.showing import describe, to_json

_EXPORTS = {"Benchmark": ("csv",), "Dynamics": ("graphml", "dot", "gv", "json", "csv")}


def save(result: object, path: PathLike) -> None:
    """Write a result, whole or not at all.

    Any result can be .json or .md. One that `draw` takes can be .svg, .png or .pdf. A benchmark
    can be .csv. From `analyse_graph`, .graphml, .dot and .json (node-link) hold the rule graph,
    and .csv holds the counts at each step.
    """
    kind = type(result).__name__
    ending = checked_format(kind, path)
    check_output(path)
    if ending in _EXPORTS.get(kind, ()):
        pieces = import_module(f"csp_aoc.views.exports.{kind.lower()}").WRITERS[ending](result)
    elif ending in PICTURES:
        pieces = [draw(result).as_bytes(ending)]
    elif ending == "md":
        pieces = [markdown(describe(result, decimal))]
    else:
        pieces = [json.dumps(to_json(result), indent=2), "\n"]
    write_whole(path, pieces)


def checked_format(kind: str, path: PathLike) -> str:
    """Refuse, before any work is done, a file that this kind of result cannot be written to."""
    formats = (*_EXPORTS.get(kind, ()), "json", "md", *(PICTURES if kind in FIGURES else ()))
    ending = format_of(path, dict.fromkeys(formats))
    if ending in PICTURES:
        require_plotting()
    return ending
