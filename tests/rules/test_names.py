import pytest

from innkeep_rules.kernel import Names, Refused, choose, suggest

MANY = Names(
    (name, name.lower())
    for name in [*(f"Potion of Kind {n}" for n in range(3000)), "Wand of Fireballs", "Fire-Bolt"]
)


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("FIRE", ["Fire-Bolt", "Wand of Fireballs"]),
        ("", ["Potion of Kind 0", "Potion of Kind 1", "Potion of Kind 2"]),
        ("kind 299", ["Potion of Kind 299", "Potion of Kind 2990"]),
        ("wnad of fireballs", ["Wand of Fireballs"]),
        ("firebals", ["Wand of Fireballs"]),
        ("bolt fire", ["Fire-Bolt"]),
    ],
)
def test_many_names_complete_by_prefix_then_part_then_likeness(typed, first):
    assert suggest(typed, MANY)[: len(first)] == first


def test_a_match_never_runs_from_one_name_into_the_next():
    assert list(MANY.containing("fireballs fire")) == []


def test_a_near_miss_among_many_is_suggested_and_not_taken():
    assert choose("fire bolt", MANY, "spell") == "fire-bolt"
    with pytest.raises(Refused, match="Did you mean Wand of Fireballs"):
        choose("wand of firballs", MANY, "item")


def test_an_exact_match_is_suggested_before_longer_names():
    assert suggest("AC", ["acrobatics", "acid", "ac"]) == ["ac", "acrobatics", "acid"]


def test_two_swapped_letters_count_for_more_than_a_shared_run():
    assert suggest("orge", ["Manticore", "Ogre"])[0] == "Ogre"
