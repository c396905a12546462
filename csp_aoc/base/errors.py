"""Every error that csp_aoc raises on purpose. Each has a message that is fit to show a user."""


class CspAocError(Exception):
    """The base of the errors below."""

    exit_status = 2


class UsageError(CspAocError, ValueError):
    """A request that makes no sense, such as an unknown solver or a negative step."""


class LimitError(CspAocError):
    """A request past one of the stated limits."""


class NotApplicableError(CspAocError):
    """The chosen solver cannot take this input."""


class NotInstalledError(CspAocError):
    """The request needs an optional extra."""


class BrokenExtraError(CspAocError):
    """An optional extra is installed, but does not work."""


class SolverError(CspAocError):
    """A solver crashed, or gave something that is no answer."""


class DisagreementError(CspAocError):
    """A solver's claim is contradicted by the puzzle, or by another solver."""

    exit_status = 1


class OutOfBudgetError(CspAocError):
    """A search stopped before it had proved anything."""


class PlacedError(CspAocError):
    """An error at some place in a file. The code that opened the file fills in `source`."""

    def __init__(self, cause: str, line: int | None = None, column: int | None = None) -> None:
        super().__init__(cause, line, column)
        self.cause, self.line, self.column = cause, line, column
        self.source: str | None = None

    def __str__(self) -> str:
        parts = [
            self.source,
            self.line and f"line {self.line}",
            self.column and f"column {self.column}",
        ]
        place = ", ".join(str(part) for part in parts if part)
        return f"{place}: {self.cause}" if place else self.cause


class InputError(PlacedError, ValueError):
    """A puzzle or font file that cannot be read."""


class NoReadingError(PlacedError):
    """A day 8 line that has no single reading, so that the file has no answers."""

    exit_status = 1


class UndecidedError(PlacedError):
    """A day 8 line on which the solver's budget ran out."""
