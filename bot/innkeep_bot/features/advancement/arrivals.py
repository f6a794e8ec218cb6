"""/char import: reading the file, and the preview that the player corrects and accepts."""

import asyncio

from discord import Attachment

from innkeep_bot.errands import Errand, Visit, fetched
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import GREEN, Press
from innkeep_bot.ui.forms import Field, Submission
from innkeep_bot.ui.text import escape
from innkeep_bot.ui.words import attack, signed, who
from innkeep_rules.kernel import READ, Intent, Refused
from innkeep_rules.systems import advancement
from innkeep_rules.systems.advancement.arrivals.dossier import Named
from innkeep_rules.systems.characters import Sheet
from innkeep_rules.vocabulary import title

from .cards import feature
from .upkeep import changed

_RETURNS = {"short": " per Short Rest", "long": " per Long Rest", "never": " in all"}


class ReadCharacter(Errand):
    policy = READ

    file: Attachment
    name: str = ""

    async def run(self, visit: Visit) -> Intent:
        if self.file.size > advancement.LARGEST_IMPORT:
            raise Refused(advancement.TOO_LARGE)
        return await asyncio.to_thread(_read, await fetched(self.file), self.name)


def _read(data: bytes, name: str) -> Intent:
    from innkeep_content.importers.characters import read_character

    return read_character(data, name)


@feature.control("import", once=True)
def accept(_press: Press, cue: str) -> Intent:
    return advancement.AcceptImport(cue=cue)


@feature.control("import-fix", private=True)
def correct(_press: Press, cue: str) -> Intent:
    return OpenCorrections(cue=cue)


@feature.control("import-drop", private=True, in_place=True)
def cancel(_press: Press, cue: str) -> Intent:
    return advancement.DropImport(cue=cue)


_NUMBERS = Field(
    "numbers", "Numbers", "Such as AC 17, HP 40, Wis save +5, Longsword +7", longest=300
)


@feature.form("import-numbers", "Correct numbers", _NUMBERS, private=True)
async def corrections(form: Submission, cue: str) -> Intent:
    return advancement.CorrectImport(cue=cue, numbers=form.values["numbers"])


class OpenCorrections(Errand):
    policy = READ

    cue: int

    async def run(self, visit: Visit) -> Card:
        return Card(form=corrections.filled(self.cue))


@feature.draws
def shown(card: Card, event: advancement.ImportShown) -> None:
    sheet, card.aside = event.sheet, True
    origin = f"{escape(sheet.calling)} · {event.source}, {event.edition} rules"
    card.show(escape(sheet.creature.name), [origin, *_numbers(sheet)])
    if update := event.update:
        kept = "Coins, XP, the bag and current HP stay as they are. `name` imports it apart."
        card.show("Importing again", [*(changed(update) or ["Nothing changes."]), kept])
    lists = {
        "Automated": event.automated,
        "Partly automated": event.assisted,
        "Kept as text": [_with_uses(each) for each in event.as_text],
        "In the bag by name only": event.oddments,
        "Skipped": event.skipped,
        "Your corrections": event.corrections,
    }
    lines = [f"**{what}**: {escape(', '.join(names))}" for what, names in lists.items() if names]
    card.show("What comes with it", lines or ["Nothing more."])
    if event.doubts:
        card.show("⚠️ Check these", [f"- {escape(doubt)}" for doubt in event.doubts])
    card.offer(
        accept.button("Update" if update else "Import", event.cue, style=GREEN),
        correct.button("Correct numbers", event.cue),
        cancel.button("Cancel", event.cue),
    )


@feature.draws
def updated(card: Card, event: advancement.CharacterUpdated) -> None:
    card.say(f"📥 {who(event.creature)} is imported again.")
    card.lines += changed(event)


@feature.draws
def dropped(card: Card, event: advancement.ImportDropped) -> None:
    card.say("Nothing was imported.")


def _numbers(sheet: Sheet) -> list[str]:
    abilities = {each.ability.title(): each for each in sheet.abilities}
    skills = [f"{title(name)} {signed(bonus)}" for name, bonus in sheet.skills]
    return [
        f"**AC** {sheet.armor_class.value} · **HP** {sheet.max_hp.value} · "
        f"**Speed** {sheet.speed.value} · **Initiative** {signed(sheet.initiative)}"
        + f" · **Spell DC** {sheet.spell_dc}"
        * bool(sheet.spell_dc),
        "**Scores**: " + ", ".join(f"{name} {a.score.value}" for name, a in abilities.items()),
        "**Saves**: " + ", ".join(f"{name} {signed(a.save)}" for name, a in abilities.items()),
        "**Skills**: " + (", ".join(skills) or "none"),
        "**Attacks**",
        *(f"- {attack(each)}" for each in sheet.attacks if each.damage),
    ]


def _with_uses(thing: Named) -> str:
    uses = thing.uses
    return f"{thing.name} ({uses.max}{_RETURNS[uses.recovers]})" if uses else thing.name
