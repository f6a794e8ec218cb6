"""Finding what a card offers, and what Discord sends when a member uses it."""

from dataclasses import replace
from random import choice

from innkeep_bot.cli.bench.loopback import Button, Message, Select
from innkeep_bot.cli.bench.loopback.wire import Json

from .inputs import FIELDS, Blanks

Control = Button | Select


def offered(card: Message) -> list[Control]:
    found: list[Control] = [*card.selects, *card.buttons]
    return [each for each in found if each.custom_id and not each.disabled]


def named(card: Message, wanted: str) -> Control | None:
    """A menu is left with one option: the one that is named, or else its first."""
    for control in offered(card):
        is_named = wanted in {verb_of(control.custom_id), label_of(control)}
        if isinstance(control, Select):
            kept = [each for each in control.options.items() if is_named or each[0] == wanted]
            if kept:
                return replace(control, options=dict(kept[:1]))
        if is_named:
            return control
    return None


def verb_of(custom_id: str) -> str:
    return custom_id.partition(":")[0]


def label_of(control: Control) -> str:
    return control.label if isinstance(control, Button) else control.custom_id


def pressed(control: Control) -> Json:
    if isinstance(control, Button):
        return {"custom_id": control.custom_id, "component_type": 2}
    picks = [choice([*control.options.values()])] if control.options else []
    return {"custom_id": control.custom_id, "component_type": control.type, "values": picks}


def filled(form: Json, blanks: Blanks) -> Json:
    def entered(field: Json) -> Json:
        if "options" in field:
            return {"values": [field["options"][0]["value"]]}
        place = f"{verb_of(form['custom_id'])} {field['custom_id']}"
        usual = FIELDS.get(place, "{words}" if field["required"] else "")
        return {"value": field.get("value") or usual.format_map(blanks)}

    rows = [
        {"type": row["type"], "component": row["component"] | entered(row["component"])}
        for row in form["components"]
    ]
    return {"custom_id": form["custom_id"], "components": rows}
