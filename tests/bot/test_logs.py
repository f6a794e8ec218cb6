import base64
import json
import subprocess
import sys

import pytest

BOT = "MTIz.bot.secret-of-the-bot"
INTERACTION = base64.urlsafe_b64encode(b"interaction:1234:" + b"k" * 96).decode()
WEBHOOK = "secret_of-a-webhook"

CARELESS = f"""
import logging, sys, threading, warnings
from innkeep_bot.hosting.logs import start_logging

start_logging("DEBUG", sys.argv[1], {BOT!r})
secrets = (
    "Bot {BOT}, token={INTERACTION!r}, "
    "url='http://127.0.0.1/api/v10/webhooks/12/{WEBHOOK}/messages/@original', "
    "/interactions/34/{WEBHOOK}/callback"
)
def fail():
    raise RuntimeError("outer") from OSError(secrets)
class Doomed:
    __del__ = staticmethod(fail)

log = logging.getLogger("innkeep_bot.desk")
log.debug("%s", secrets)
log.info("A slip in the format: %d", secrets)
logging.getLogger("discord.gateway").debug("what a player wrote")
warnings.warn(secrets)
try:
    fail()
except RuntimeError:
    log.exception("Server %s: failed on %r", 1209221906022400001, "two\\nlines")
thread = threading.Thread(target=fail)
thread.start(), thread.join()
Doomed()
fail()
"""


def logged(shape):
    careless = [sys.executable, "-c", CARELESS, shape]
    return subprocess.run(careless, capture_output=True, text=True, check=False).stderr


@pytest.mark.parametrize("shape", ["plain", "json"])
def test_no_way_of_logging_or_failing_shows_a_token(shape):
    log = logged(shape)

    assert [token for token in (BOT, INTERACTION[20:], WEBHOOK) if token in log] == []
    assert log.count("/webhooks/12/[token]/messages/@original") == 6
    assert "what a player wrote" not in log


def test_every_json_line_is_an_object_and_the_server_is_a_field():
    lines = [json.loads(line) for line in logged("json").splitlines()]

    (line,) = [line for line in lines if "server" in line]
    assert line["server"] == "1209221906022400001"
    assert (line["level"], line["message"]) == ("ERROR", r"failed on 'two\nlines'")
    assert line["traceback"].endswith("RuntimeError: outer")
