"""An item's row, as an item and as text."""

import re
from collections.abc import Iterator

from innkeep_content.importers.stat_blocks.draft import LONGEST_NAME, Data, id_of
from innkeep_rules.rulesets.d20 import ABILITIES
from innkeep_rules.vocabulary import DAMAGE_TYPES, title

from .prose import Paragraph, is_scenery, lines_in, paragraphs, sentences
from .rows import Item

_SLOTS = {
    "ring": "ring", "wand|staff|rod": "hand", "cloak|cape|mantle": "cloak", "belt": "belt",
    "boots|slippers": "feet", "gloves|gauntlets": "gloves", "bracers": "bracers",
    "helm|hat|circlet|headband": "head", "amulet|necklace|periapt|medallion|brooch": "neck",
}  # fmt: skip
_STATS = {
    "ac": "ac", "armor class": "ac", "saving throws": "save", "ability checks": "check",
}  # fmt: skip
_STAT = f"(?:{'|'.join(_STATS)})"
_TYPE = f"(?:{'|'.join(DAMAGE_TYPES)})"
_SCORE = f"({'|'.join(ABILITIES.values())})"
_IN_USE = re.compile(
    r" ?while (?:(?:you (?:are )?)?(?:wear|hold)(?:ing)? (?:it|them|(?:this|these|the) \w+)"
    r"|this [\w ]{1,30} is on your person)(?:, |$)"
)
_GAINS = r"you (?:gain|have) a \+([1-5]) bonus to"
_BONUS = re.compile(rf"{_GAINS} ({_STAT}(?: and {_STAT})?)")
_KEEN = re.compile(rf"{_GAINS} attack (?:rolls )?and damage rolls made with this (?:magic )?\w+")
_RESISTS = re.compile(rf"you have (resistance|immunity) to ({_TYPE}(?: and {_TYPE})?) damage")
_RAISES = re.compile(rf"your {_SCORE} (?:score )?is ([12]\d)")
_WARDS = re.compile("you have advantage on saving throws against spells")
_HEALS = re.compile(
    r"(?:you regain|(?:the|a) creature that drinks [\w ]{1,50} regains) "
    r"([1-9]\d?d[1-9]\d?(?: \+ \d{1,3})?) hit points(?: when you drink this potion)?"
)
_SAID_ALREADY = re.compile(
    r"the bonus is determined by (?:its|the \w+’s) rarity"
    r"|(?:it has|they have) no effect on you if your \w+ is (?:already )?\d+ or higher"
    r"(?: without \w+)?"
)


def item_from(row: Item, arms: Data, *, is_whole: bool, is_2024: bool) -> Data:
    """Its first paragraph is read up to the first rule that is not understood."""
    item: Data = {"weight": row.weight, "gold": row.cost, "attunement": row.requires_attunement}
    if row.category in ("potion", "scroll"):
        item["consumable"] = True
    elif slot := next((s for w, s in _SLOTS.items() if re.match(rf"(?i)({w})\b", row.name)), None):
        item["slot"] = slot
    item |= arms
    if not (arms or is_whole):  # A bonus with no weapon or armor under it would work from the bag.
        return item | {"note": "The table plays it from its text."}

    opening, *others = lines_in(row.desc) or [""]
    is_whole = is_whole and not (others or row.attunement_detail)
    if plus := re.search(r"\+\d", row.name):  # The text leaves the figure to the name.
        opening = opening.replace("have a bonus", f"have a {plus[0]} bonus")
    for sentence in sentences(opening):
        words = _IN_USE.sub("", sentence)
        if item.get("consumable") and (heals := _HEALS.fullmatch(words)):
            item["powers"] = _draught(row, heals[1], "bonus" if is_2024 else "action")
        elif modifier := _modifier(words, item):
            item.setdefault("modifiers", []).append(modifier)
        elif not (_SAID_ALREADY.fullmatch(words) or _only_names_it(words, row)):
            is_whole = False
            if not is_scenery(words):
                break
    if not is_whole:
        is_begun = item.keys() & {"modifiers", "powers", "weapon", "armor"}
        item["note"] = f"The table plays {'the rest of' if is_begun else 'it from'} its text."
    return item


def _modifier(words: str, item: Data) -> Data | None:
    if item.get("consumable"):
        return None
    if found := _BONUS.fullmatch(words):
        return {"stat": [_STATS[each] for each in found[2].split(" and ")], "bonus": int(found[1])}
    if (found := _KEEN.fullmatch(words)) and "weapon" in item:
        return {"stat": ["attack", "damage"], "bonus": int(found[1]), "when": "this"}
    if found := _RESISTS.fullmatch(words):
        return {"stat": found[2].split(" and "), "grant": found[1]}
    if found := _RAISES.fullmatch(words):
        return {"stat": found[1], "floor": int(found[2])}
    if _WARDS.fullmatch(words):
        return {"stat": "save", "grant": "advantage", "when": "spell"}
    return None


def _draught(row: Item, dice: str, activation: str) -> Data:
    power = {"activation": activation, "target": "ally", "ops": {"heal": dice}}
    return {id_of(row.name) or "drink": {"name": row.name[:LONGEST_NAME], **power}}


def _only_names_it(words: str, row: Item) -> bool:
    return set(re.findall(r"\w+", words)) <= {"a", "an", *re.findall(r"\w+", row.name.lower())}


def text_of(row: Item) -> Iterator[Paragraph]:
    attunement = row.attunement_detail or "Requires Attunement" * row.requires_attunement
    kind = (title(row.category), title(row.rarity), attunement)
    yield "", ", ".join(filter(None, kind))
    if row.weight:
        yield "Weight:", f"{row.weight:g} lb."
    if row.cost:
        yield "Cost:", f"{row.cost:,.10g} GP"
    yield from paragraphs(row.desc)
