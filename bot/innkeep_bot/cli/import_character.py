"""`innkeep import character`: what /char import would make of a file."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from .options import USUAL, AsJson, Rules, explaining

if TYPE_CHECKING:
    from innkeep_rules.kernel import Event, Intent

_AS_SHOWN = ("source", "edition", "automated", "assisted", "oddments", "skipped", "doubts")


def import_a_character(
    file: Annotated[Path, typer.Argument(help="JSON from Foundry, D&D Beyond or /char export.")],
    ruleset: Rules = USUAL,
    as_json: AsJson = False,
) -> None:
    """Show a character's numbers, and what is automated, kept as text or skipped."""
    from innkeep_content.importers.characters import read_character
    from innkeep_rules.systems.advancement import LARGEST_IMPORT

    with explaining(), file.open("rb") as opened:
        preview = _preview(read_character(opened.read(LARGEST_IMPORT + 1)), ruleset)
    lines = (f"{key}: {_plain(value)}" for key, value in preview.items() if value)
    typer.echo(json.dumps(preview) if as_json else "\n".join(lines))


def _preview(intent: "Intent", ruleset: str) -> dict[str, Any]:
    from innkeep_rules.systems import advancement, characters

    if isinstance(intent, advancement.Import):
        sheet = next(
            e.sheet
            for e in _played(ruleset, intent, characters.ShowSheet())
            if isinstance(e, characters.SheetShown)
        )
        level, lists = sum(json.loads(intent.text)["block"]["classes"].values()), {}
    else:
        shown = next(e for e in _played(ruleset, intent) if isinstance(e, advancement.ImportShown))
        sheet, level = shown.sheet, shown.level
        lists = {name: getattr(shown, name) for name in _AS_SHOWN}
        lists["as_text"] = [
            each.model_dump(include={"name", "uses"}, exclude_none=True) for each in shown.as_text
        ]
    return {
        "name": sheet.creature.name,
        "classes": sheet.calling,
        "level": level,
        "ac": sheet.armor_class.value,
        "max_hp": sheet.max_hp.value,
        "speed": sheet.speed.value,
        "initiative": sheet.initiative,
        "scores": {each.ability: each.score.value for each in sheet.abilities},
        "saves": {each.ability: each.save for each in sheet.abilities},
        "skills": dict(sheet.skills),
        "attacks": [each.as_plain() for each in sheet.attacks],
        **lists,
    }


def _played(ruleset: str, *intents: "Intent") -> list["Event"]:
    """The events of the last, on a server that has nothing else."""
    from innkeep_content import built_in_rules, ruleset_named
    from innkeep_rules.dice import Scripted
    from innkeep_rules.kernel import Caller, Missing, Request, State, decide
    from innkeep_rules.systems.scenes import scene_key

    rules, waiting = built_in_rules(ruleset_named(ruleset).id), list(intents)
    state = State(rules.registry.records)
    while waiting:
        try:
            outcome = decide(
                state, Request(waiting[0], Caller(user=1), scene_key(1)), rules, Scripted([]), 0
            )
        except Missing as missing:
            state.load([missing.key], [])
        else:
            outcome.apply(state)
            del waiting[0]
    return [event for chapter in outcome.chapters for event in chapter.events]


def _plain(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(
            f"{key} {_plain(inner)}".removeprefix("name ") for key, inner in value.items()
        )
    return "; ".join(map(_plain, value)) if isinstance(value, list | tuple) else str(value)
