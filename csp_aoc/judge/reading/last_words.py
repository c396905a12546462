"""The message of a crash, apart from its backtrace."""

import re

_NO_MESSAGE = re.compile(
    r"\s+(?!what\(\):)|$|#\d+ |Traceback |stack (backtrace|traceback):|(PHP )?Stack trace:|note: "
    r"|goroutine \d|[\w./*()]+\(.*\)$|\[signal |exit status \d|Node\.js v|During handling of"
    r"|The above exception|error: (aborting due|could not compile|process didn't exit)|make.*\*\*\*"
    r"|\d+ (errors?|warnings?)|(\S+ )?warning\b|For more information about|collect2: "
)
_ALARM = re.compile(r"error|exception|panic|assert|fatal|fault|abort|what\(\):", re.IGNORECASE)
_LONGEST = 200


def last_words(stderr: str, *, is_a_build: bool = False) -> str:
    """A compiler's first error matters, and a program's last.

    >>> last_words("thread 'main' panicked at a.rs:2:5:\\nit overflowed\\n   0: rust_begin_unwind")
    'it overflowed'
    """
    lines = stderr.splitlines()
    lines = lines if len(lines) <= 4000 else lines[:2000] + lines[-2000:]
    said = [line.strip() for line in lines if not _NO_MESSAGE.match(line)]
    alarms = [at for at, line in enumerate(said) if _ALARM.search(line[:_LONGEST])]
    if not alarms:
        return "".join(said[:1] if is_a_build else said[-1:])[:_LONGEST]
    at = alarms[0 if is_a_build else -1]
    is_only_a_heading = said[at].endswith(":") and at + 1 < len(said)
    return said[at + is_only_a_heading][:_LONGEST]
