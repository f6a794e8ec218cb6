"""The rulesets that a server can choose from."""

from innkeep_rules.kernel import choose
from innkeep_rules.rulesets import RULESETS, AnyRuleset


def rulesets() -> dict[str, AnyRuleset]:
    return {ruleset.id: ruleset for ruleset in RULESETS}


def ruleset_named(typed: str) -> AnyRuleset:
    """By its id or its title. Raises Refused, with the choices, if it names none."""
    titles = {ruleset.title: ruleset for ruleset in rulesets().values()}
    return rulesets().get(typed) or choose(typed, titles, "ruleset")
