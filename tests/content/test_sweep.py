"""Every power of every entry is used in a fight, and each card that it makes fits Discord."""

from contextlib import suppress

import pytest

from innkeep_content import built_in_rules
from innkeep_rules.kernel import Catalogue, Refused, Rules
from innkeep_rules.systems import fights, inventory, powers, vitals
from innkeep_rules.vocabulary import Pool, StatBlock, ops, parts_of
from tests.content.sparring import PARTNER, Bout

ENTRIES = built_in_rules().catalogue.entries
HERO = StatBlock(
    hp=2000,
    scores=(16, 16, 14, 16, 16, 16),
    classes=dict.fromkeys(ENTRIES["classes"], 1) | {"wizard": 5},
    gear={"dagger": 1},
)

NOT_USED = {
    "monsters": {},
    "spells": {},
    "items": {
        "staff-of-striking.strike-2": "the weaker strike is taken first",
        "staff-of-striking.strike-3": "the weaker strike is taken first",
    },
    "features": {
        "mastery-cleave.cleave": "it needs a second foe",
        "open-hand-technique.open-hand-push": "Addle is taken first",
        "open-hand-technique.open-hand-topple": "Addle is taken first",
    },
}
"""The powers that the sweep cannot use, each with the reason."""

NEEDS = {
    "arcane-recovery": ("spells", "blur"),
    "eldritch-smite": ("features", "pact-of-the-blade"),
    "lifedrinker": ("features", "pact-of-the-blade"),
    "natural-recovery": ("spells", "blur"),
    "open-hand-technique": ("features", "monks-focus", "martial-arts"),
    "persistent-rage": ("features", "rage"),
    "uncanny-metabolism": ("features", "monks-focus"),
    "relentless-hunter": ("spells", "hunters-mark"),
    "repelling-blast": ("spells", "eldritch-blast"),
    "seeking-spell": ("spells", "fire-bolt"),
}
"""Features that build on something else, which their hero also has, and uses first."""


@pytest.fixture(scope="module")
def rules():
    """The built-in rules, with a partner to fight and, for each entry, a hero who has only that."""
    registry, catalogue = built_in_rules()
    heroes = {
        f"{domain} {key}": HERO.but(name=f"{domain} {key}", **kit(domain, key, entry))
        for domain in ("spells", "items", "features")
        for key, entry in ENTRIES[domain].items()
    }
    entries = {
        **ENTRIES,
        "monsters": {**ENTRIES["monsters"], "partner": PARTNER},
        "pregens": {**heroes, "partner": PARTNER.but(classes={"fighter": 1})},
    }
    return Rules(registry, Catalogue(catalogue.ruleset, entries))


def kit(domain, key, entry):
    if domain == "spells":
        pools = {pool: Pool(max=20) for pool in entry.cost}
        return {"spells": (key,), "classes": {"wizard": 20}, "pools": pools}
    if domain == "items":
        ammunition = entry.weapon and entry.weapon.ammunition
        return {"gear": {key: 1, **({ammunition: 20} if ammunition else HERO.gear)}}
    for weapon, item in ENTRIES["items"].items():
        if item.weapon and f"mastery-{item.weapon.mastery}" == key and weapon == item.weapon.kind:
            return {"gear": {weapon: 1}, "masteries": (weapon,)}
    lists = {"features": (key,), "spells": ()}
    if key in NEEDS:
        field, *needed = NEEDS[key]
        lists[field] += tuple(needed)
    return {**lists, "pools": borrowed_pools(entry)}


def borrowed_pools(feature):
    """Stand-ins for the pools that it spends and another feature brings."""
    spent = {pool for power in feature.powers.values() for pool in power.cost}
    return {pool: Pool(max=20) for pool in sorted(spent - {*feature.pools, *feature.powers})}


def bout_for(rules, domain, key, entry):
    """The entry's owner on its turn, facing the partner."""
    bout = Bout(rules)
    if domain == "monsters":
        bout.foe = bout.pregen("Bo", "Partner")
        bout.owner = bout.monster(entry.name, initiative=20)
    else:
        bout.owner = bout.pregen("Ada", f"{domain} {key}")
        if domain == "items" and entry.attunement:
            bout.attempt(inventory.Attune(actor=bout.owner, item=entry.name))
        if domain == "items":
            bout.attempt(inventory.Equip(actor=bout.owner, item=entry.name))
        bout.foe = bout.monster("Partner")
    bout.do(fights.JoinFight(), next(iter(bout.players)))
    bout.do(fights.NextTurn())
    if domain == "features" and key in NEEDS:
        if needed := bout.grants(bout.owner).get(NEEDS[key][1]):
            bout.wield(bout.owner, needed)
        bout.do(vitals.GiveDamage(targets=[bout.owner], amount="1"))
    return bout


def unused(bout, key, basics):
    """Try each of the owner's powers from the same start, and yield those that could not be."""
    before = bout.grants(bout.owner)
    own = [g for g in before.values() if (g.id, g.power.name) not in basics]
    if bout.owner not in bout.players:  # A Multiattack that names a stranger's power does nothing.
        used = {op.use for g in own for op in parts_of(g.power) if isinstance(op, ops.Use)}
        yield from (
            (f"{key}.{each}", "It lacks it.") for each in used - {*before, "melee", "again"}
        )
    if not own:
        bout.attempt(powers.Act(actor=bout.owner, targets=[bout.foe], override=True))
        bout.play_on()
    for grant in own:
        for choice in grant.power.choices or ["rat" if grant.power.forms else ""]:
            try:
                if grant.power.on:
                    after = bout.provoke(grant)
                else:
                    (after := bout.fork() if len(own) > 1 or choice else bout).wield(
                        bout.owner, grant, choice
                    )
            except Refused as refusal:
                yield f"{key}.{grant.id}", str(refusal)
            else:
                use_what_it_granted(after, before)
                after.play_on()


def use_what_it_granted(bout, before):
    with suppress(Refused):
        for key, grant in bout.grants(bout.owner).items():
            if key not in before and not grant.power.on:
                bout.wield(bout.owner, grant, next(iter(grant.power.choices), ""))


@pytest.mark.parametrize("domain", NOT_USED)
def test_every_power_is_used_in_a_fight(rules, domain):
    basics = {(key, action.name) for key, action in ENTRIES["actions"].items()}
    basics |= {("dagger", "Dagger"), ("dagger-thrown", "Dagger (thrown)")}
    refused = {}

    for key, entry in ENTRIES[domain].items():
        try:
            refused |= unused(bout_for(rules, domain, key, entry), key, basics)
        except Exception as error:
            error.add_note(f"while sweeping {domain}.{key}")
            raise

    assert refused.keys() == NOT_USED[domain].keys(), refused
