"""The bot's messages, as a reader sees them."""

from collections.abc import Iterator
from dataclasses import dataclass

from discord.utils import snowflake_time

from .servers import Channel
from .wire import BOT_USER, EPHEMERAL, LOADING, Json, snowflake


@dataclass(frozen=True)
class File:
    name: str
    data: bytes


@dataclass(frozen=True)
class Button:
    label: str
    custom_id: str
    disabled: bool = False


@dataclass(frozen=True)
class Select:
    custom_id: str
    options: dict[str, str]  # label to value
    type: int = 3
    disabled: bool = False


class Uploads:
    """The files that the double serves, in place of Discord's CDN."""

    def __init__(self) -> None:
        self.url = ""
        self.files: dict[str, File] = {}

    def add(self, file: File) -> Json:
        """Keep a file, and describe it as an attachment."""
        key = str(snowflake())
        self.files[key] = file
        url = f"{self.url}/{key}"
        size = len(file.data)
        return {"id": key, "filename": file.name, "size": size, "url": url, "proxy_url": url}


class Message:
    """Live: an edit changes this object. `bodies` has what the bot sent, oldest first."""

    def __init__(self, channel: Channel, uploads: Uploads, body: Json, files: list[File]) -> None:
        self.id = snowflake()
        self.channel = channel
        self.content = ""
        self.embeds: list[Json] = []
        self.components: list[Json] = []
        self.bodies: list[Json] = []
        self.deleted = False
        self.flags: int = body.get("flags") or 0
        self._uploads = uploads
        self._attachments: list[Json] = []
        self.edit(body, files)

    def __repr__(self) -> str:
        return f"<Message {self.text!r} {self.labels}>"

    def edit(self, body: Json, files: list[File]) -> None:
        self.bodies.append(body)
        self.content = body.get("content", self.content) or ""
        self.embeds = body.get("embeds", self.embeds) or []
        self.components = body.get("components", self.components) or []
        # Whether a message is private is fixed when it is made.
        self.flags = (self.flags | (body.get("flags") or 0) & ~EPHEMERAL) & ~LOADING
        if "attachments" in body:
            kept = {str(each["id"]) for each in body["attachments"] or []}
            self._attachments = [each for each in self._attachments if each["id"] in kept]
        self._attachments += map(self._uploads.add, files)

    @property
    def body(self) -> Json:
        return self.bodies[-1]

    @property
    def ephemeral(self) -> bool:
        return bool(self.flags & EPHEMERAL)

    @property
    def allowed_mentions(self) -> Json | None:
        """From the latest body alone, since edits do not inherit it."""
        return self.body.get("allowed_mentions")

    @property
    def files(self) -> list[File]:
        return [self._uploads.files[each["id"]] for each in self._attachments]

    @property
    def text(self) -> str:
        """Content, embeds and text displays, a line or more each."""
        parts = [self.content]
        for embed in self.embeds:
            parts += [embed.get("author", {}).get("name"), embed.get("title", "")]
            parts.append(embed.get("description", ""))
            for field in embed.get("fields", []):
                parts += [field["name"], field["value"]]
            parts.append(embed.get("footer", {}).get("text"))
        parts += [each.get("content", "") for each in walk(self.components)]
        return "\n".join(filter(None, parts))

    @property
    def buttons(self) -> list[Button]:
        return [
            Button(each.get("label", ""), each.get("custom_id", ""), each.get("disabled", False))
            for each in walk(self.components)
            if each["type"] == 2
        ]

    @property
    def labels(self) -> list[str]:
        return [button.label for button in self.buttons]

    @property
    def selects(self) -> list[Select]:
        return [
            Select(
                each["custom_id"],
                {option["label"]: option["value"] for option in each.get("options", [])},
                each["type"],
                each.get("disabled", False),
            )
            for each in walk(self.components)
            if each["type"] in {3, 5, 6, 7, 8}
        ]

    def button(self, name: str) -> Button:
        """The button with this label or custom id."""
        for button in self.buttons:
            if name in {button.label, button.custom_id}:
                return button
        raise LookupError(f"No button {name!r} on {self}")

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "channel_id": str(self.channel.id),
            "author": BOT_USER,
            "type": 0,
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": self._attachments,
            "flags": self.flags,
            "timestamp": snowflake_time(self.id).isoformat(),
            "edited_timestamp": None,
            "mentions": [],
            "mention_roles": [],
            "mention_everyone": False,
            "pinned": False,
            "tts": False,
        }


def walk(components: list[Json]) -> Iterator[Json]:
    """Every component, however deeply nested."""
    for component in components:
        yield component
        yield from walk(component.get("components", []))
        yield from walk([component[key] for key in ("accessory", "component") if key in component])
