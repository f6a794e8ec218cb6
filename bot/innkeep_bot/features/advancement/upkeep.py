"""The cards of /char spells, /char macro, /char edit and /char export."""

from innkeep_bot.ui.card import Card
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import tip, who
from innkeep_rules.systems.advancement import (
    CharacterEdited,
    CharacterUpdated,
    Exported,
    SpellCopied,
    SpellsPrepared,
    SpellsShown,
)
from innkeep_rules.systems.rolling import MacrosListed

from .cards import feature


@feature.draws
def spells(card: Card, event: SpellsShown) -> None:
    lines = [
        f"**{escape(each.name)}, {len(each.prepared)} of {each.most}**: "
        + (escape(", ".join(each.prepared)) or "none")
        for each in event.lists
    ]
    if event.always:
        lines.append(f"**Always ready**: {escape(', '.join(event.always))}")
    if event.in_book:
        lines.append(f"**Also in the spellbook**: {escape(', '.join(event.in_book))}")
    hint = tip("Swap them with this command's `prepare` and `drop`.")
    card.show(f"{escape(event.creature.name)}'s spells", ["\n\n".join(lines), hint])


@feature.draws
def prepared(card: Card, event: SpellsPrepared) -> None:
    deeds = (("prepares", event.prepared), ("sets aside", event.dropped))
    done = " and ".join(f"{verb} {escape(', '.join(names))}" for verb, names in deeds if names)
    card.say(f"📖 {who(event.creature)} {done or 'keeps the same spells'}.")


@feature.draws
def copied(card: Card, event: SpellCopied) -> None:
    cost = f", for {event.gold:,} gp and {event.hours} hours" * bool(event.gold or event.hours)
    card.say(f"🖋️ {who(event.creature)} copies {escape(event.spell)} into a spellbook{cost}.")


@feature.draws
def macros(card: Card, event: MacrosListed) -> None:
    lines = [f"**{escape(name)}**: {escape(dice)}" for name, dice in event.dice.items()]
    empty = "None yet. Try `/char macro name:smite dice:2d8`, and then `/roll dice:smite`."
    card.show(f"{escape(event.creature.name)}'s macros", lines or [empty])


@feature.draws
def exported(card: Card, event: Exported) -> None:
    card.files["character.json"] = event.file.model_dump_json(indent=2, exclude_defaults=True)
    card.show(escape(event.file.name), ["`/char import` reads this file, on any server."])


@feature.draws
def edited(card: Card, event: CharacterEdited) -> None:
    card.say(f"✏️ <@{event.by}> edits {who(event.creature)}. Reason: {escape(event.reason)}")
    card.lines += changed(event)


def changed(event: CharacterEdited | CharacterUpdated) -> list[str]:
    lists = (("Removed", event.removed), ("Added", event.added))
    return [
        *(escape(f"{what}: {old} → {new}") for what, old, new in event.changes),
        *(f"{heading}: {escape(', '.join(names))}" for heading, names in lists if names),
    ]
