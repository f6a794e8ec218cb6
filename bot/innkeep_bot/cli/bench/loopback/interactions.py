"""One interaction, from the user's action to the bot's last follow-up."""

import asyncio
import secrets
import time
from base64 import urlsafe_b64encode
from enum import IntEnum

from .messages import Message
from .servers import EVERYONE, Channel, Member
from .wire import APPLICATION_ID, UPLOAD_LIMIT, Json, snowflake


class Kind(IntEnum):
    COMMAND = 2
    COMPONENT = 3
    AUTOCOMPLETE = 4
    MODAL_SUBMIT = 5


class Callback(IntEnum):
    MESSAGE = 4
    DEFERRED_MESSAGE = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7
    CHOICES = 8
    MODAL = 9


class NoReply(Exception):
    """The bot did not answer in time."""


class Interaction:
    """What a member did, and what has come of it so far."""

    def __init__(
        self,
        kind: Kind,
        member: Member,
        channel: Channel,
        data: Json,
        source: Message | None = None,
    ) -> None:
        self.id = snowflake()
        self.token = _token(self.id)
        self.kind = kind
        self.member = member
        self.channel = channel
        self.data = data
        self.source = source
        self.sent_at: float | None = None
        self.latency: float | None = None
        self.callback: Json | None = None
        self.original: Message | None = None
        self.followups: list[Message] = []
        self.repeats = 0  # callbacks refused with 40060
        self.acknowledged = asyncio.Event()

    def __repr__(self) -> str:
        return f"<{self.kind.name} by {self.member.name}: {self.data}>"

    @property
    def age(self) -> float:
        return 0.0 if self.sent_at is None else time.monotonic() - self.sent_at

    @property
    def deferred(self) -> bool:
        deferrals = {Callback.DEFERRED_MESSAGE, Callback.DEFERRED_UPDATE}
        return self.callback is not None and self.callback["type"] in deferrals

    @property
    def message(self) -> Message:
        """The reply: a new message, or the clicked one if the bot updated that."""
        if self.original is None:
            raise NoReply(f"{self} has no message; the callback was {self.callback}")
        return self.original

    def answer(self, expected: Callback) -> Json:
        """The data of a callback that is not a message: a modal, or autocomplete choices."""
        if self.callback is None or self.callback["type"] != expected:
            raise NoReply(f"{self} got {self.callback}, not {expected.name}")
        data: Json = self.callback["data"]
        return data

    def payload(self) -> Json:
        server_id = str(self.channel.server.id)
        payload: Json = {
            "id": str(self.id),
            "application_id": str(APPLICATION_ID),
            "type": self.kind.value,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "guild_id": server_id,
            "guild": {"id": server_id, "locale": "en-US", "features": []},
            "channel_id": str(self.channel.id),
            "channel": self.channel.payload(),
            "member": self.member.payload(),
            "app_permissions": str(EVERYONE),
            "attachment_size_limit": UPLOAD_LIMIT,
            "authorizing_integration_owners": {"0": server_id},
            "context": 0,
            "entitlements": [],
            "locale": "en-US",
            "guild_locale": "en-US",
        }
        return payload | {"message": self.source.payload()} if self.source else payload


def _token(interaction: int) -> str:
    """Shaped like Discord's, so that a log's redaction is put to the test."""
    spelt = f"interaction:{interaction}:{secrets.token_hex(48)}"
    return urlsafe_b64encode(spelt.encode()).decode().rstrip("=")
