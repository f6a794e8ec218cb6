"""Forms. Like a button's, a form's id holds a verb and arguments, so it outlives any restart."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import discord

from innkeep_rules.kernel import Intent

from . import wire
from .card import MENU, Card, Component, Message
from .text import clip

MOST_IN_A_FIELD = 4000
_TEXT_INPUT, _LABEL = 4, 18
_ONE_LINE, _PARAGRAPH = 1, 2


class Field(NamedTuple):
    """A line of text, a paragraph or, given `choices`, a menu. A form holds up to five."""

    name: str
    label: str
    hint: str = ""
    required: bool = True
    paragraph: bool = False
    longest: int = MOST_IN_A_FIELD
    choices: Mapping[str, str] | None = None
    """Each value's label."""

    def component(self, filled: str) -> Component:
        control: Component = {"custom_id": self.name, "required": self.required}
        if self.choices:
            control["type"] = MENU
            control["options"] = [
                {"label": label, "value": value, "default": value == filled}
                for value, label in self.choices.items()
            ]
        else:
            style = _PARAGRAPH if self.paragraph else _ONE_LINE
            control |= {"type": _TEXT_INPUT, "style": style, "max_length": self.longest}
            control |= {"value": filled} if filled else {}
        labelled = {"type": _LABEL, "label": clip(self.label, 45), "component": control}
        return labelled | ({"description": clip(self.hint, 100)} if self.hint else {})


class Submission(NamedTuple):
    values: Mapping[str, str]
    """By the name of each field. One that was left blank is empty."""
    interaction: discord.Interaction


Answer = Callable[..., Awaitable[Intent | Card]]


@dataclass(frozen=True, slots=True)
class Form:
    verb: str
    title: str
    fields: Sequence[Field]
    answer: Answer
    private: bool

    async def open(
        self, interaction: discord.Interaction, /, *arguments: object, **filled: str
    ) -> None:
        """It must be the interaction's first response."""
        await wire.respond(interaction, wire.OPEN_FORM, self.filled(*arguments, **filled))

    def filled(self, /, *arguments: object, **filled: str) -> Message:
        """`filled` is what its fields start with."""
        body = {
            "custom_id": ":".join(map(str, (self.verb, *arguments))),
            "title": clip(self.title, 45),
            "components": [field.component(filled.get(field.name, "")) for field in self.fields],
        }
        return Message(body, {})

    def values(self, submitted: Sequence[Mapping[str, Any]]) -> dict[str, str]:
        values = {field.name: "" for field in self.fields}
        for control in (label["component"] for label in submitted):
            picked = control.get("values") or [""]
            values[control["custom_id"]] = control.get("value") or picked[0]
        return values
