"""What an action costs: recharge, daily uses, legendary actions or a shared breath."""

import re

from .draft import Data, Draft
from .passages import Passage
from .rolls import ONCE_A_ROUND

LEGENDARY = "legendary-actions"
BREATH = "breath-weapons"

_LIMITS = (
    (r"Recharge (\d)(?:-6)?", "recharge"),
    (r"(\d{1,3})/Day", "max"),
    (r"Recharges? after a Short or Long Rest", "recovers"),
    (r"Costs (\d) Actions", "cost"),
)


def costed(passage: Passage, draft: Draft) -> tuple[Passage, Data, str]:
    """The passage without its costs, those costs as a power's fields, and any unknown limit."""
    base: Data = {} if passage.section in ("action", "trait") else {"activation": passage.section}
    limit, price = passage.limit, 1
    for words, field in _LIMITS:
        if found := re.match(words, limit, re.IGNORECASE):
            limit = limit[found.end() :].strip(";, ")
            if field == "cost":
                price = int(found[1])
            else:
                base["uses"] = {field: "short" if field == "recovers" else int(found[1])}
    if passage.section == "legendary":
        draft.data.setdefault("pools", {}).setdefault(LEGENDARY, {"max": 3, "recovers": "turn"})
        base["cost"] = {LEGENDARY: price}
    if passage.name.endswith(" Breath") and BREATH in draft.data.get("pools", {}):
        base["cost"] = {BREATH: 1}
    text, once = ONCE_A_ROUND.subn("", passage.text)
    if once:
        base["uses"] = {"recovers": "turn"}
    return passage._replace(text=text.strip()), base, limit
