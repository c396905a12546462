"""The table of the two days, each of which is imported only when it is needed."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from csp_aoc.base.errors import UsageError

if TYPE_CHECKING:
    from csp_aoc.contract import JudgeDay, LabDay
    from csp_aoc.polymer import for_judge as polymer_for_judge
    from csp_aoc.polymer import for_lab as polymer_for_lab
    from csp_aoc.segments import for_judge as segments_for_judge
    from csp_aoc.segments import for_lab as segments_for_lab

    # So that mypy holds each day to its two contracts.
    _FOR_LAB: tuple[LabDay, ...] = (segments_for_lab, polymer_for_lab)
    _FOR_JUDGE: tuple[JudgeDay[Any], ...] = (segments_for_judge, polymer_for_judge)

PACKAGES = {8: "segments", 14: "polymer"}

_SAYS_NOTHING = {"font": "digits", "partial": False, "faults": 0, "rules": {}}
_FLAGS = {
    "rules": "--set",
}


def module_of(day: int, name: str = "day") -> Any:
    """`day` serves the API, `for_lab` and `for_judge` the tools, and `cases` their material."""
    if not isinstance(day, int) or day not in PACKAGES:
        raise UsageError(f"the days are 8 and 14, not {day!r}")
    return import_module(f"csp_aoc.{PACKAGES[day]}.{name}")


def options_for(day: int, **options: Any) -> dict[str, Any]:
    """Those that were given. One that is for the other day is refused, not ignored."""
    given = {
        name: value
        for name, value in options.items()
        if value is not None and value != _SAYS_NOTHING.get(name)
    }
    if not given:
        return given
    own = module_of(day).OPTIONS
    if "partial" not in own:  # any day 8 line may be partial
        given.pop("partial", None)
    for name in given.keys() - own:
        (other,) = PACKAGES.keys() - {day}
        if name not in module_of(other).OPTIONS:
            raise UsageError(f"day {day} has no option {name}")
        flag = _FLAGS.get(name, f"--{name.replace('_', '-')}")
        raise UsageError(f"day {day} has no option {name}: {flag} is for day {other}")
    return given
