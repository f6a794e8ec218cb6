from innkeep_rules.kernel import TOPICS, System
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems import (
    characters,
    checks,
    creatures,
    effects,
    fights,
    pace,
    pools,
    powers,
    rests,
    rolling,
    screens,
    stats,
    suggestions,
    vitals,
)

system = System(__package__, serves=lambda ruleset: not is_dnd(ruleset))

_ENGINE = (
    characters, checks, creatures, effects, fights, pace, pools, powers, rests, rolling, screens,
    stats, vitals,
)  # fmt: skip
"""Any game can use their work, but their commands and content are in D&D's terms."""
_NEUTRAL_TOPICS = ("creature", "targets", "own", "macro", "domain")

system.displaces(*(package.system for package in _ENGINE))
system.borrows(screens.Say, pace.LoseTable)
for _lender in (*system.displaced, suggestions.system):
    for _socket, _topic, _ in _lender.plugged:
        if _socket is TOPICS and _topic not in _NEUTRAL_TOPICS:
            system.plugs(TOPICS, _topic)(lambda _turn, _ask: ())
