"""From pasted text to a monster's data."""

import re
from collections.abc import Iterator
from itertools import chain
from textwrap import shorten

from pydantic import ValidationError

from innkeep_content.likeness import resolved
from innkeep_rules.kernel import Catalogue, Refused, complaint
from innkeep_rules.vocabulary import StatBlock

from .casting import read_casting
from .costs import BREATH, LEGENDARY, costed
from .draft import LONGEST_NOTE, Data, Draft, Reading, id_of
from .header import read_header
from .manoeuvres import read_manoeuvre
from .older import reworded
from .older_traits import read_older_trait
from .passages import Passage, cut
from .rolls import read_attack, read_save
from .routines import read_routine
from .traits import read_trait

LONGEST_BLOCK = 12_000


def read_stat_block(pasted: str, catalogue: Catalogue) -> Reading:
    """Raises Refused if the text is no stat block. Spells and shared traits are the catalogue's."""
    _check_size(pasted)
    return read_parts(*cut(pasted), catalogue)


def read_parts(lines: list[str], passages: list[Passage], catalogue: Catalogue) -> Reading:
    """The same for a block that is already cut into a header and passages."""
    _check_size(" ".join(chain(lines, (each.name + each.text for each in passages))))
    if not lines or not id_of(lines[0]):
        raise Refused("A stat block begins with the creature's name. Paste all of it.")
    draft = Draft({"name": lines[0]})
    read_header(lines, draft)
    _read_passages(passages, draft, catalogue)
    if draft.left_out:
        draft.data["note"] = shorten(f"The table plays {', '.join(draft.left_out)}.", LONGEST_NOTE)
    _check(draft.data)
    return Reading(id_of(lines[0]), draft.data, draft.unread)


def _check_size(text: str) -> None:
    if len(text) > LONGEST_BLOCK:
        raise Refused(f"A stat block can have at most {LONGEST_BLOCK:,} characters. Cut its lore.")
    if re.search(r"\d{10}", text):
        raise Refused("A number in a stat block can have at most 9 digits. Shorten it.")


def _told_apart(passages: list[Passage]) -> Iterator[Passage]:
    """A legendary action can have the name of the action that it uses."""
    actions = {passage.name for passage in passages if passage.section == "action"} - {""}
    for passage in passages:
        is_namesake = passage.section not in ("trait", "action") and passage.name in actions
        yield passage._replace(name=passage.name + f" ({passage.section})" * is_namesake)


def _read_passages(passages: list[Passage], draft: Draft, catalogue: Catalogue) -> None:
    later = []
    for passage in chain.from_iterable(map(reworded, _told_apart(passages))):
        if not passage.name:
            _read_preamble(passage, draft)
        elif not _read_passage(passage, draft, catalogue):
            later.append(passage)
    for passage in later:  # Multiattack comes before the attacks that it names.
        if passage.section == "trait":
            if not read_older_trait(passage, draft):
                draft.keep(passage.name, passage.text)
        elif passage.name != "Multiattack":
            _read_remainder(passage, draft)
    for passage in later:
        if passage.section != "trait" and passage.name == "Multiattack":
            _read_remainder(passage, draft)


def _read_preamble(passage: Passage, draft: Draft) -> None:
    if uses := re.search(r"Legendary Action Uses: (\d+)", passage.text):
        draft.data.setdefault("pools", {})[LEGENDARY] = {"max": int(uses[1]), "recovers": "turn"}
    else:
        draft.keep("text with no name", passage.text)


def _read_passage(passage: Passage, draft: Draft, catalogue: Catalogue) -> bool:
    if read_trait(passage, draft, catalogue.entries["features"]):
        return True
    if passage.section == "trait" and "Spellcasting" not in passage.name:
        return False
    passage, base, limit = costed(passage, draft)
    if "uses" in base and passage.text[:-1].endswith("the following breath weapons"):
        draft.data.setdefault("pools", {})[BREATH] = base["uses"]
        return True
    # A 2014 block lists its spells among its traits, and each takes its own casting time.
    casting = {} if passage.section == "trait" else {"activation": "action"}
    understood = (
        read_attack(passage, base, draft)
        or read_casting(passage, casting | base, draft, catalogue.entries["spells"])
        or read_save(passage, base, draft)
        or read_manoeuvre(passage, base, draft)
    )
    if understood:
        draft.keep(passage.name, limit, draft.powers.get(id_of(passage.name)))
    return understood


def _read_remainder(passage: Passage, draft: Draft) -> None:
    passage, base, limit = costed(passage, draft)
    if not read_routine(passage, base, draft):
        draft.add_power(passage.name, base | {"target": "self"})
        limit = f"{limit} {passage.text}"
    draft.keep(passage.name, limit, draft.powers[id_of(passage.name)])


def _check(data: Data) -> None:
    likes = (power["like"] for power in data.get("powers", {}).values() if "like" in power)
    spells: dict[str, Data] = {like.removeprefix("spells."): {} for like in likes}
    try:
        StatBlock.model_validate(resolved(data, {"spells": spells}))
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        why = complaint(error).rstrip(".")
        raise Refused(
            f"The stat block's {place} does not work: {why}. Correct it, and paste again."
        ) from error
