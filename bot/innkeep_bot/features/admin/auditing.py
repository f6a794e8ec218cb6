"""/admin audit: who used a GM's or a manager's powers, from the journal."""

import asyncio
import json
from pathlib import Path
from typing import Any

from innkeep_bot.store import saves
from innkeep_bot.ui.card import Card
from innkeep_bot.ui.features import Press
from innkeep_bot.ui.text import clip, escape
from innkeep_bot.ui.words import place
from innkeep_rules.kernel import Entry, Intent, Registry, in_words
from innkeep_rules.systems.scenes import channel_of

from .cards import DEEDS, feature
from .duty import Call, Duty

ON_A_PAGE = 12
LONGEST_DETAIL = 110
NEWEST = 2**62

_ACTIONS = """
SELECT sequence, json_remove(body, '$.events', '$.before') FROM journal
WHERE sequence < :before AND json_extract(body, '$.intent') IS NOT NULL AND CASE
    WHEN :member THEN json_extract(body, '$.user') = :member
    WHEN json_extract(body, '$.intent[1].override') THEN 1
    WHEN json_extract(body, '$.intent[0]') = 'NoteDeed' THEN 1
    WHEN json_extract(body, '$.user') IS NULL THEN json_extract(body, '$.scene') IS NULL
    ELSE json_extract(body, '$.intent[0]') NOT IN (SELECT value FROM json_each(:everyday))
END AND json_extract(body, '$.intent[0]') != 'Wake'
ORDER BY sequence DESC LIMIT :most
"""
_NOT_TYPED = ("cue", "entry", "deed", "key", "pile", "confirmed")
_MENTIONS = {"log_channel": "log channel: <#{}>", "gm_role": "GM role: <@&{}>", "user": "<@{}>"}


class Audit(Duty):
    costly = False

    member: int = 0
    before: int = NEWEST

    async def do(self, call: Call) -> Card:
        await call.game.stock(call.server)
        lines = await asyncio.to_thread(self._lines, call.server.path, call.game.registry)
        card = Card()
        card.show(
            "All that they did" if self.member else "Uses of GM and manager powers",
            [line for _, line in lines[:ON_A_PAGE]] or ["Nothing so far."],
        )
        card.offer(
            page.button("Newest", self.member, NEWEST) if self.before < NEWEST else None,
            page.button("Older", self.member, lines[-2][0]) if len(lines) > ON_A_PAGE else None,
        )
        return card

    def _lines(self, path: Path, registry: Registry) -> list[tuple[int, str]]:
        everyday = [kind.__name__ for kind in registry.handlers if _is_everyday(kind)]
        asked = self.model_dump() | {"everyday": json.dumps(everyday), "most": ON_A_PAGE + 1}
        with saves.reading(path) as save:
            found = save.execute(_ACTIONS, asked).fetchall()
        return [(number, _line(Entry.from_stored(body))) for number, body in found]


@feature.control("audit", private=True, in_place=True)
def page(_press: Press, member: str, before: str) -> Intent:
    return Audit(member=int(member), before=int(before))


def _is_everyday(kind: type[Intent]) -> bool:
    """Whether it is any player's, so long as it overrides no rule."""
    is_plain = kind.uses_authority is Intent.uses_authority or "override" in kind.model_fields
    return is_plain and not kind.policy.gm_only


def _line(entry: Entry) -> str:
    name, options = entry.intent
    typed = options if isinstance(options, dict) else {}
    what = DEEDS.get(str(typed.get("deed"))) or in_words(name)
    who = f"<@{entry.user}>" if entry.user else "On request" if entry.scene else "The host"
    where = f" in {place(entry.scene)}" if channel_of(entry.scene) else ""
    given = {option: value for option, value in typed.items() if value and option not in _NOT_TYPED}
    named = [
        shape.format(given.pop(option))
        for option, shape in _MENTIONS.items()
        if isinstance(given.get(option), int)
    ]
    details = ", ".join(f"{each.replace('_', ' ')}: {_as_typed(given[each])}" for each in given)
    details = clip(escape(" ".join(details.split())), LONGEST_DETAIL)
    said = " ".join(filter(None, [f"**{escape(clip(what, 40))}**", *named, details]))
    return f"{said}\n↳ {who}{where} · <t:{entry.at + entry.behind}:f>"


def _as_typed(value: Any) -> str:
    if isinstance(value, list):
        return " + ".join(map(_as_typed, value))
    if isinstance(value, dict):
        return str(value.get("name") or "…")
    return "yes" if value is True else str(value)
