"""Holding all that a bot has sent, through either double, to Discord's limits and OpenAPI file."""

from tests.discord_limits import check_commands, check_message
from tests.discord_openapi import check_route


def check_requests(requests):
    """Each has a `method`, `path`, `body` and `files`.

    All text must say whom it may ping: the default lets mentions through, even in an edit.
    """
    nonces = {}
    for request in requests:
        method, path, body = request.method, request.path, request.body
        check_route(method, path)
        if method == "PUT" and path.endswith("/commands"):
            check_commands(body)
        elif body is not None and ("/messages" in path or path.startswith(("/inter", "/webhooks"))):
            webhook = path.startswith("/webhooks")
            check_message(body, request.files, edit=method == "PATCH", webhook=webhook)
            message = body.get("data") or body
            if message.get("content"):
                assert message.get("allowed_mentions", {}).get("parse") == [], (
                    f"open mentions: {message}"
                )
            if nonce := message.get("nonce"):
                assert nonces.setdefault(nonce, path) == path, f"repeated nonce: {nonce}"
