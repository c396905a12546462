"""The files that tests share."""

import json
import os
from pathlib import Path

ROOT = Path(__file__).parent.parent
CASES = ROOT / "tests" / "cases"
STORED = ROOT / "tests" / "stored"
DAY8, DAY14 = ROOT / "inputs" / "day08.txt", ROOT / "inputs" / "day14.txt"
LATE_LEADER = CASES / "day14-late-leader.txt"

DAY8_CASES = json.loads((CASES / "day08.json").read_text())
DAY14_CASES = json.loads((CASES / "day14.json").read_text())
DAY14_TEXT = {case["name"]: case["input"] for case in DAY14_CASES}

FULL = "abcdefg abdeg abcdfg abcefg dg abcdeg cdeg abdef bdg abceg | dg abdef abdeg cdeg"
"""It reads 1234."""
IMPOSSIBLE = FULL.replace("bdg", "abd")
AMBIGUOUS = "acdeg acdfg abdfg | acdeg acdfg abdfg abdfg"

FOLDERS = [ROOT / "inputs", *map(Path, filter(None, [os.environ.get("CSP_AOC_INPUTS")]))]
RECORDED = {
    folder / name: tuple(map(int, answers))
    for folder in FOLDERS
    for name, answers in json.loads((folder / "answers.json").read_text()).items()
}
