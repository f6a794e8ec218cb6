"""The REST endpoints, and what they remember."""

from .gateway import Gateway
from .interactions import Callback, Interaction, Kind
from .messages import File, Message, Uploads
from .servers import Channel
from .traffic import Endpoint, Request
from .wire import APPLICATION, BOT_USER, LOADING, ApiError, Json, snowflake

_NEW_MESSAGE = {Callback.MESSAGE, Callback.DEFERRED_MESSAGE}
_SAME_MESSAGE = {Callback.UPDATE, Callback.DEFERRED_UPDATE}
_TOKEN_SECONDS = 15 * 60


class Rest:
    def __init__(self, gateway: Gateway, shards: int, deadline: float) -> None:
        self.deadline = deadline
        self.commands: list[Json] = []
        self.syncs = 0
        self.channels: dict[str, Channel] = {}
        self.interactions: dict[str, Interaction] = {}  # by token
        self.messages: dict[str, Message] = {}
        self.posts: list[Message] = []
        self.uploads = Uploads()
        self._nonces: dict[str, Message] = {}
        self._gateway = gateway
        self._shards = shards

    def routes(self) -> list[tuple[str, str, Endpoint]]:
        commands = "/applications/{application}/commands"
        webhook = "/webhooks/{application}/{token}"
        routes: list[tuple[str, str, Endpoint]] = [
            ("GET", "/users/@me", lambda _: BOT_USER),
            ("GET", "/oauth2/applications/@me", lambda _: APPLICATION),
            ("GET", "/gateway/bot", self._describe_gateway),
            ("GET", commands, lambda _: self.commands),
            ("PUT", commands, self._sync),
            ("POST", "/interactions/{interaction}/{token}/callback", self._call_back),
            ("POST", webhook, self._follow_up),
            ("GET", "/channels/{channel}", lambda request: self._channel(request).payload()),
            ("POST", "/channels/{channel}/messages", self._post),
        ]
        for path in (webhook + "/messages/{message}", "/channels/{channel}/messages/{message}"):
            routes.append(("GET", path, lambda request: self._message(request).payload()))
            routes += [("PATCH", path, self._edit), ("DELETE", path, self._delete)]
        return [*routes, ("*", "/{unknown:.*}", _not_found)]

    def _describe_gateway(self, _: Request) -> Json:
        left = 1000 - len(self._gateway.sessions)
        limit = {"total": 1000, "remaining": left, "reset_after": 86_400_000, "max_concurrency": 1}
        return {"url": self._gateway.url, "shards": self._shards, "session_start_limit": limit}

    def _sync(self, request: Request) -> list[Json]:
        ids = {command["name"]: command["id"] for command in self.commands}
        defaults = {"application_id": APPLICATION["id"], "description": "", "version": "1"}
        self.commands = [
            defaults | command | {"id": ids.get(command["name"], str(snowflake()))}
            for command in request.body
        ]
        self.syncs += 1
        return self.commands

    def _call_back(self, request: Request) -> Json | None:
        interaction = self.interactions.get(request.params["token"])
        if interaction and interaction.callback:
            interaction.repeats += 1
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if interaction is None or interaction.age > self.deadline:
            raise ApiError(404, 10062, "Unknown interaction")
        kind, data = request.body["type"], request.body.get("data") or {}
        if not _may_answer(interaction, kind):
            raise ApiError(400, 50035, "Invalid Form Body")

        if kind == Callback.MESSAGE:
            _require_something(data, request.files)
        if kind in _NEW_MESSAGE:
            interaction.original = self._create(interaction.channel, data, request.files)
            interaction.original.flags |= LOADING if kind == Callback.DEFERRED_MESSAGE else 0
        elif kind in _SAME_MESSAGE:
            interaction.original = interaction.source
            if kind == Callback.UPDATE:
                interaction.message.edit(data, request.files)
        interaction.callback, interaction.latency = request.body, interaction.age
        interaction.acknowledged.set()
        wanted = request.query.get("with_response", "").lower() in {"1", "true"}
        return _callback_response(interaction, kind) if wanted else None

    def _follow_up(self, request: Request) -> Json:
        interaction = self._acknowledged(request)
        _require_something(request.body, request.files)
        if interaction.original and interaction.original.flags & LOADING:
            # The first follow-up to a deferred reply takes its place, and keeps its privacy.
            interaction.original.edit(request.body, request.files)
            return interaction.original.payload()
        interaction.followups.append(self._create(interaction.channel, request.body, request.files))
        return interaction.followups[-1].payload()

    def _post(self, request: Request) -> Json:
        channel, nonce = self._channel(request), request.body.get("nonce")
        if request.body.get("enforce_nonce") and str(nonce) in self._nonces:
            return self._nonces[str(nonce)].payload()
        _require_something(request.body, request.files)
        self.posts.append(self._create(channel, request.body, request.files))
        if nonce is not None:
            self._nonces[str(nonce)] = self.posts[-1]
        return self.posts[-1].payload()

    def _edit(self, request: Request) -> Json:
        message = self._message(request)
        message.edit(request.body, request.files)
        return message.payload()

    def _delete(self, request: Request) -> None:
        self._message(request).deleted = True

    def _create(self, channel: Channel, body: Json, files: list[File]) -> Message:
        message = Message(channel, self.uploads, body, files)
        self.messages[str(message.id)] = message
        return message

    def _channel(self, request: Request) -> Channel:
        if channel := self.channels.get(request.params["channel"]):
            return channel
        raise ApiError(404, 10003, "Unknown Channel")

    def _acknowledged(self, request: Request) -> Interaction:
        interaction = self.interactions.get(request.params["token"])
        if interaction is None or interaction.callback is None:
            raise ApiError(404, 10015, "Unknown Webhook")
        if interaction.age > _TOKEN_SECONDS:
            raise ApiError(401, 50027, "Invalid Webhook Token")
        return interaction

    def _message(self, request: Request) -> Message:
        message = self.messages.get(request.params["message"])
        if "token" in request.params:
            original = self._acknowledged(request).original
            message = original if request.params["message"] == "@original" else message
        elif message and (message.ephemeral or message.channel is not self._channel(request)):
            message = None
        if message is None or message.deleted:
            raise ApiError(404, 10008, "Unknown Message")
        return message


def _not_found(_: Request) -> None:
    raise ApiError(404, 0, "404: Not Found")


def _require_something(body: Json, files: list[File]) -> None:
    if not (files or any(body.get(key) for key in ("content", "embeds", "components"))):
        raise ApiError(400, 50006, "Cannot send an empty message")


def _may_answer(interaction: Interaction, kind: int) -> bool:
    if interaction.kind is Kind.AUTOCOMPLETE:
        return kind == Callback.CHOICES
    if kind == Callback.MODAL:
        return interaction.kind is not Kind.MODAL_SUBMIT
    return kind in _NEW_MESSAGE or (kind in _SAME_MESSAGE and interaction.source is not None)


def _callback_response(interaction: Interaction, kind: int) -> Json:
    summary: Json = {"id": str(interaction.id), "type": interaction.kind.value}
    if message := interaction.original:
        summary["response_message_id"] = str(message.id)
        summary["response_message_loading"] = bool(message.flags & LOADING)
        summary["response_message_ephemeral"] = message.ephemeral
        if not interaction.deferred:
            resource = {"type": kind, "message": message.payload()}
            return {"interaction": summary, "resource": resource}
    return {"interaction": summary}
