"""How to build and run a submission, by the endings of its files."""

import re
import shlex
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from csp_aoc.base.errors import UsageError
from csp_aoc.judge.running.routes import small_text

_BUILT = "./csp-aoc-built"
_MAIN_NAME = re.compile(r"main|index|__main__|solution|solve|day.?\d+|run|app", re.IGNORECASE)
_MAIN_FUNCTION = re.compile(r"\b(fn|func|int|void)\s+main\s*\(|__main__")


class Language(NamedTuple):
    """In both commands, {source} is the main file and {sources} are all of that ending."""

    run: str
    build: str | None = None


class Recipe(NamedTuple):
    words: list[str]
    build: str | None


_CPP = Language(_BUILT, f"c++ -std=c++20 -O2 -o {_BUILT} {{sources}}")
_JAVASCRIPT = Language("node {source}")
LANGUAGES = {
    ".py": Language(f"{shlex.quote(sys.executable)} {{source}}"),
    ".js": _JAVASCRIPT,
    ".mjs": _JAVASCRIPT,
    ".cjs": _JAVASCRIPT,
    ".rb": Language("ruby {source}"),
    ".php": Language("php {source}"),
    ".pl": Language("perl {source}"),
    ".lua": Language(
        f"{next(filter(shutil.which, ('lua', 'lua5.4', 'lua5.3')), 'lua')} {{source}}"
    ),
    ".c": Language(_BUILT, f"cc -O2 -o {_BUILT} {{sources}} -lm"),
    ".cc": _CPP,
    ".cpp": _CPP,
    ".cxx": _CPP,
    ".rs": Language(_BUILT, f"rustc --edition 2021 -O --crate-name main -o {_BUILT} {{source}}"),
    ".go": Language(_BUILT, f"go build -o {_BUILT} {{sources}}"),
    ".java": Language(f"java -cp {_BUILT} {{class}}", f"{{rename}}javac -d {_BUILT} {{sources}}"),
}
_CARGO = Language("cargo run --release --quiet --", "cargo build --release --quiet")


def recipe_for(root: Path, files: Sequence[Path], run: str | None, build: str | None) -> Recipe:
    """`run` and `build` are the user's own commands, which take the place of the table's."""
    sources = [file for file in files if file.suffix.lower() in LANGUAGES]
    needs_a_main = run is None or "{source" in run + (build or "")
    main = _main_among(sources or files if len(files) == 1 else sources) if needs_a_main else root
    if run is None:
        if main.suffix.lower() not in LANGUAGES:
            raise UsageError(f"there is no recipe for {main.name}: give one with --run")
        language = _CARGO if root / "Cargo.toml" in files else LANGUAGES[main.suffix.lower()]
        run, build = language.run, build or language.build

    def relative(path: Path) -> str:
        return shlex.quote(f"./{path.relative_to(root)}")

    alike = [
        own
        for own in sources
        if own.suffix == main.suffix and (own == main or not _has_a_main(own))
    ]
    values = {"source": relative(main), "sources": " ".join(map(relative, alike or [main]))}
    if main.suffix.lower() == ".java":
        values |= _for_java(main, values)
    run, build = (
        text and re.sub(r"\{(\w+)\}", lambda name: values.get(name[1], name[0]), text)
        for text in (run, build)
    )
    return Recipe(split_command(run or ""), build)


def split_command(command: str) -> list[str]:
    try:
        return shlex.split(command)
    except ValueError as error:
        raise UsageError(f"the command cannot be read: {str(error).lower()}") from None


def _main_among(files: Sequence[Path]) -> Path:
    for narrowed in (
        files,
        [file for file in files if _has_a_main(file)],
        [file for file in files if file.stem.lower() == "main"],
        [file for file in files if _MAIN_NAME.fullmatch(file.stem)],
    ):
        if len(narrowed) == 1:
            return narrowed[0]
    if not files:
        raise UsageError("it holds no source file of a known ending: give a command with --run")
    names = ", ".join(file.name for file in files[:5])
    raise UsageError(f"cannot tell which of {names} is the program: give a command with --run")


def _has_a_main(file: Path) -> bool:
    return bool(_MAIN_FUNCTION.search(small_text(file)))


def _for_java(main: Path, values: dict[str, str]) -> dict[str, str]:
    """javac wants a public class in a file of its name, which a submission is seldom given."""
    text = small_text(main)
    classes = re.findall(r"(?m)^(public\s+)?(?:(?:final|abstract)\s+)*class\s+(\w+)", text)
    before_main = re.findall(r"(?m)^(?:\w+\s+)*class\s+(\w+)", re.split(r"void\s+main", text)[0])
    name = before_main[-1] if before_main else main.stem
    package = "".join(f"{own}." for own in re.findall(r"(?m)^package\s+([\w.]+)", text)[:1])
    public = next((own for is_public, own in classes if is_public), main.stem)
    found = {"class": shlex.quote(package + name), "rename": ""}
    if public != main.stem:
        found["rename"] = f"cp {values['source']} {public}.java && "
        found["sources"] = values["sources"].replace(values["source"], f"{public}.java")
    return found
