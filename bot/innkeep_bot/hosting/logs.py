"""The log: plain or JSON lines on standard error, with every token taken out."""

import json
import logging
import re
import sys
import threading
from datetime import UTC, datetime
from types import TracebackType
from typing import Literal

Format = Literal["plain", "json"]

ABOUT_A_SERVER = "Server %s: "
"""A message that begins so has its first argument as the `server` field."""
HIDDEN = "[token]"

_IN_A_URL = r"(/(?:webhooks|interactions)/\d+/)[\w.%=-]+"
_BARE = r"aW50ZXJhY3Rpb246[\w=-]*"  # An interaction's token is base64, and begins "interaction:".
_TOKENS = re.compile(f"{_IN_A_URL}|{_BARE}")

log = logging.getLogger(__name__)


def redact(text: str, bot_token: str) -> str:
    """An error about a request quotes its URL, which for a reply holds the interaction's token."""
    return _TOKENS.sub(rf"\1{HIDDEN}", text.replace(bot_token, HIDDEN))


class Lines(logging.Formatter):
    """It works on the finished text, so it covers tracebacks and whatever a library logs."""

    def __init__(self, shape: Format, bot_token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._shape = shape
        self._bot_token = bot_token

    def format(self, record: logging.LogRecord) -> str:
        if self._shape == "plain":
            return redact(super().format(record), self._bot_token)
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": record.getMessage(),
        }
        if str(record.msg).startswith(ABOUT_A_SERVER) and isinstance(record.args, tuple):
            # As text, since many readers of JSON would round so large a number.
            fields["server"] = server = str(record.args[0])
            fields["message"] = fields["message"].removeprefix(ABOUT_A_SERVER % server)
        if record.exc_info:
            fields["traceback"] = self.formatException(record.exc_info)
        return json.dumps({name: redact(text, self._bot_token) for name, text in fields.items()})


def start_logging(level: str, shape: Format, bot_token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Lines(shape, bot_token))
    logging.basicConfig(level=level, handlers=[handler])
    # At lower levels these log every payload, and so all that players write.
    for library in ("discord", "filelock", "PIL"):
        logging.getLogger(library).setLevel(max(logging.WARNING, logging.root.level))
    # Each of these would otherwise print straight to standard error, past the formatter.
    logging.raiseExceptions = False
    logging.captureWarnings(True)
    sys.excepthook = _uncaught
    threading.excepthook = lambda fault: _uncaught(fault.exc_type, fault.exc_value, None)
    sys.unraisablehook = lambda fault: _uncaught(fault.exc_type, fault.exc_value, None)


def _uncaught(
    kind: type[BaseException], error: BaseException | None, _: TracebackType | None
) -> None:
    log.critical("Uncaught %s", kind.__name__, exc_info=error)
