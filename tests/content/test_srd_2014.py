"""The 2014 pack, alone and under Open5e's book."""

import json
import re
from functools import cache
from pathlib import Path

import pytest

from innkeep_content import built_in, built_in_rules, over_built_in
from innkeep_rules.kernel import Catalogue, Rules
from innkeep_rules.rulesets.d20 import ABILITIES, D20_2014
from innkeep_rules.systems import attacks, checks, vitals
from innkeep_rules.systems.magic import SPELLS
from innkeep_rules.vocabulary import AUDITS, expression, ops, parts_of
from tests.character_files import imported
from tests.content import test_sweep as sweep
from tests.content.sparring import PARTNER
from tests.stories.playtest import play_through
from tests.table import Table

DATA = Path(__file__).parents[3] / "shared/data"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="../shared/data is absent")


def base():
    return built_in(D20_2014.id)


@cache
def uploaded():
    return over_built_in([DATA / "open5e/srd-2014"], D20_2014.id)


def table_on(layer):
    return Table(Rules(layer.registry, layer.catalogue), reloading=False)


def middling(sides):
    return sides // 2 + 1


def test_nothing_that_is_kept_names_what_was_dropped():
    catalogue, registry = base().catalogue, base().registry
    faults = [
        (key, fault)
        for domain, entries in catalogue.entries.items()
        for key, entry in entries.items()
        for fault in registry.domains[domain].faults(entry, catalogue)
    ]
    faults += [fault for audit in registry[AUDITS].values() for fault in audit(catalogue)]

    assert faults + base().faults == []


@pytest.mark.parametrize(
    ("layer", "rolled"),
    [
        (built_in, checks.TestRolled),
        (base, attacks.AttackRolled),
        pytest.param(uploaded, attacks.AttackRolled, marks=needs_data),
    ],
)
def test_a_giant_spiders_web_is_a_save_in_2024_and_an_attack_in_2014(layer, rolled):
    table = table_on(layer())
    ada, spider = table.character("Ada"), table.monster("Giant Spider")

    table.use(spider, "web", ada, dice=[10], override=True)

    rolls = table.all(checks.TestRolled | attacks.AttackRolled)
    assert [type(each) for each in rolls] == [rolled]
    assert table.speed(ada) == 0


@pytest.mark.parametrize(
    ("domain", "key"),
    [
        ("monsters", "owlbear"),
        ("monsters", "goblin-warrior"),
        ("spells", "true-strike"),
        ("spells", "divine-smite"),
        ("features", "tactical-mind"),
        ("items", "wand-of-fireballs"),
    ],
)
def test_a_2024_entry_never_stands_in_for_a_missing_one(domain, key):
    assert key in built_in().tables[domain]
    assert key not in base().tables[domain]
    assert key not in base().catalogue.entries[domain]


@needs_data
def test_a_2024_book_on_a_2014_server_is_marked_and_casts_its_own_spells():
    documents = DATA / "open5e/srd-2024"
    layer = over_built_in([documents], D20_2014.id)

    assert layer.changes_since(base()).replaces == ()
    casts = layer.catalogue.entries["monsters"]["srd-2024.priest"].powers["healing-word"]
    assert "d4" in casts.ops[0].heal
    assert expression(casts.ops[0].heal, lambda name: int(name == "slot")).average == 5


@needs_data
def test_the_book_completes_the_built_in_entries_under_their_plain_names():
    entries = uploaded().catalogue.entries

    assert len(entries["monsters"]) == 325
    assert sum(bool(each.excerpt) for each in entries["spells"].values()) == 319
    assert (entries["monsters"]["owlbear"].name, entries["monsters"]["owlbear"].ac) == (
        "Owlbear",
        13,
    )
    for domain in ("monsters", "spells", "items"):
        for key, entry in base().catalogue.entries[domain].items():
            assert entries[domain][key].but(excerpt=None) == entry.but(excerpt=None), key


@needs_data
def test_every_built_in_spell_has_the_figures_of_its_prose():
    rows = json.loads((DATA / "open5e/srd-2014/Spell.json").read_bytes())
    rows = {row["fields"]["name"].lower(): row["fields"] for row in rows}
    # Open5e's columns are wrong for these.
    slips = {"mass-cure-wounds", "mass-healing-word", "revivify"}
    ours = {key for key, each in built_in_rules().catalogue[SPELLS].items() if not each.page}
    spells = {key: each for key, each in base().catalogue[SPELLS].items() if key not in ours}
    spells = {key: each for key, each in spells.items() if each.classes}
    assert len(spells) > 100
    for key, spell in spells.items():
        row = rows[spell.name.lower()]
        prose = row["desc"].lower().replace(" + ", "+")
        scope = {"slot": spell.level, "tier": 1}
        assert (spell.level, spell.concentration) == (row["level"], row["concentration"]), key
        assert spell.school == row["school"] or key in slips, key
        assert {f"srd_{each}" for each in spell.classes} <= {*row["classes"], "srd_paladin"}, key
        assert row["casting_time"].startswith(
            spell.takes[:2] if spell.takes else spell.activation
        ), key
        if far := re.fullmatch(r"(\d+) feet", row["range_text"]):
            assert spell.range == int(far[1]), key
        for part in parts_of(spell):
            if isinstance(part, ops.Save):
                assert ABILITIES[part.save[0]] in prose, key
            elif isinstance(part, ops.Attack):
                assert f"{part.attack} spell attack" in prose, key
            elif isinstance(part, ops.Damage | ops.Heal) and "storm" not in spell.choices:
                amount = expression(
                    getattr(part, "damage", None) or part.heal, lambda n, s=scope: s.get(n, 0)
                )
                assert all(each in prose for each in re.findall(r"\d+d\d+", str(amount))), key
                assert (getattr(part, "type", None) or "") in prose, key


def swept(layer, domain, keys):
    """The powers that could not be used once in a fight."""
    entries = layer.catalogue.entries
    heroes = {
        f"{domain} {key}": sweep.HERO.but(
            name=f"{domain} {key}", **sweep.kit(domain, key, entries[domain][key])
        )
        for key in keys * (domain != "monsters")
    }
    more = {
        "monsters": {**entries["monsters"], "partner": PARTNER},
        "pregens": {**heroes, "partner": PARTNER.but(classes={"fighter": 1})},
    }
    rules = Rules(layer.registry, Catalogue(D20_2014, {**entries, **more}))
    basics = {(key, action.name) for key, action in entries["actions"].items()}
    basics |= {("dagger", "Dagger"), ("dagger-thrown", "Dagger (thrown)")}
    bouts = ((key, sweep.bout_for(rules, domain, key, entries[domain][key])) for key in keys)
    return dict(refusal for key, bout in bouts for refusal in sweep.unused(bout, key, basics))


@pytest.mark.parametrize("domain", ["spells", "features", "items"])
def test_every_power_of_the_packs_own_is_used_in_a_fight(domain):
    later = built_in().tables[domain]
    own = [key for key, table in base().tables[domain].items() if table != later.get(key)]

    # The weakest Divine Smite is taken first.
    assert [each for each in swept(base(), domain, own) if "divine-smite-" not in each] == []


@needs_data
def test_every_action_of_a_sample_of_the_books_monsters_is_used_in_a_fight():
    added = [key for key in uploaded().tables["monsters"] if key not in base().tables["monsters"]]

    assert swept(uploaded(), "monsters", added[::4]) == {}


@needs_data
def test_what_open5e_miscopied_is_put_right():
    monsters = uploaded().catalogue.entries["monsters"]

    assert monsters["gorgon"].powers["petrifying-breath"].uses.recharge == 5
    assert monsters["knight"].powers["leadership"].uses.recovers == "short"
    assert monsters["kraken"].powers["bite"].ops[0].bonus == 17
    assert (monsters["cult-fanatic"].hp, monsters["chain-devil"].xp) == (33, 3900)
    assert monsters["wight"].resistances == ("necrotic",)
    spells = uploaded().catalogue.entries["spells"]
    assert spells["find-steed"].classes == ("paladin",)
    assert "cleric" not in spells["polymorph"].classes


@needs_data
@pytest.mark.parametrize(("weapon", "lost"), [("Mace", 2), ("Mace +1", 5)])
def test_a_resistance_to_nonmagical_attacks_gives_way_to_a_magic_weapon(weapon, lost):
    table = table_on(uploaded())
    ada, wight = table.character("Ada", gear=weapon), table.monster("Wight")
    table.fight(ada)

    table.use(ada, weapon, wight, dice=[19, 4])

    assert table.last(vitals.Damaged).amount == lost


@needs_data
@pytest.mark.parametrize(("save", "most"), [(12, 15), (13, 20)])
def test_a_life_drain_lowers_the_maximum_on_a_failed_save(save, most):
    table = table_on(uploaded())
    ada, wight = table.character("Ada", saves="Wisdom"), table.monster("Wight")

    table.use(wight, "life-drain", ada, dice=[15, 3, save], override=True)

    assert (table.hp(ada), table[ada].health.max) == (15, most)


@needs_data
def test_a_swarm_bites_for_less_once_half_of_it_is_gone():
    table = table_on(uploaded())
    ada, swarm = table.character("Ada"), table.monster("Swarm of Rats")
    table.use(swarm, "bites", ada, dice=[15, 3, 3], override=True)
    table.damage(swarm, 12, "fire")

    table.use(swarm, "bites", ada, dice=[15, 3], override=True)

    assert table.hp(ada) == 20 - 6 - 3


@needs_data
def test_an_imported_2014_cleric_and_fighter_fight_and_cast():
    table = table_on(base())
    for name in ("akra-dragonborn-cleric", "randal-human-fighter"):
        imported((DATA / f"characters/foundry-2014-{name}.json").read_bytes(), table)
    (akra, randal), ogre = table.players, table.monster("Ogre")
    table.damage(randal, 9)
    table.fight(akra, randal)

    table.use(akra, "healing-word", randal, dice=[1])
    healed = table.last(vitals.Healed).amount
    table.use(akra, "sacred-flame", ogre, dice=[1, 8])
    table.next_turn()
    hit = table.attack(randal, "longsword", ogre, dice=[6, 4])

    # A d4, Wisdom +2 and Disciple of Life; and Strength +3 with proficiency.
    assert (healed, hit.roll.total, table.hp(ogre)) == (1 + 2 + 3, 11, 59 - 8 - 7)
    assert (table.left(akra, "slot-1"), table.left(randal, "second-wind")) == (1, 1)


def test_the_starter_adventure_is_played_to_its_end_against_2014_monsters():
    events = play_through(1, 4, 1, D20_2014)

    assert any(isinstance(each, attacks.AttackRolled) for each in events)
