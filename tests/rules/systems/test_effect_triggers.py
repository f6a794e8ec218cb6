"""Labels, cooldowns, once only and chains, on the triggers of effects."""

from innkeep_rules.systems import fights, inbox, vitals
from tests.table import GM, table_with


def bearing(tmp_path, trigger, hp=20):
    table = table_with(tmp_path, f"[effects.thorn]\ntriggers = [{trigger}]")
    table.character("Ada", hp=hp)
    table.effect("Ada", "Thorn")
    return table


def alerts(table):
    return [event.note.text for event in table.all(inbox.Alerted)]


def fires(table):
    table.damage("Ada", 1)
    return bool(alerts(table))


def test_once_only_lasts_until_the_effect_is_applied_afresh(tmp_path):
    table = bearing(
        tmp_path, '{on = "damaged", once = true, label = "Sting", ops = {alert = "Ow"}}'
    )

    assert fires(table)
    assert table.last(inbox.Alerted).note.source == "Sting"
    assert not fires(table)
    table.effect("Ada", "Thorn")
    assert fires(table)


def test_a_cooldown_counts_six_seconds_as_a_turn_and_only_turns_in_a_fight(tmp_path):
    table = bearing(tmp_path, '{on = "damaged", cooldown = 3, ops = {alert = "Ow"}}')
    assert fires(table)
    table.wait(seconds=17)
    assert not fires(table)
    table.wait(seconds=1)
    table.monster("ogre")
    table.fight("Ada")

    assert fires(table)
    table.wait(hours=5)
    table.next_turn()
    table.next_turn()
    assert not fires(table)
    table.next_turn()
    assert fires(table)

    table.play(GM, fights.EndFight())
    assert not fires(table)
    table.pass_time("1m")
    assert fires(table)


def test_next_follows_only_what_fired_and_may_have_a_check_of_its_own(tmp_path):
    last = '{ops = {check = "arcana", dc = 10, success = {alert = "Three"}}}'
    first = '{check = "athletics", dc = 10, fail = {alert = "One"}}'
    trigger = (
        f'{{on = "damaged", ops = {first}, next = {{ops = {{alert = "Two"}}, next = {last}}}}}'
    )
    table = bearing(tmp_path, trigger)

    for dice, expected in (
        ([20], []),
        ([1, 1], ["One", "Two"]),
        ([1, 20], ["One", "Two", "Three"]),
    ):
        table.damage("Ada", 1, dice=dice)
        assert alerts(table) == expected


def test_a_trigger_that_sets_itself_off_stops_ten_deep_and_the_gm_is_told(tmp_path):
    table = bearing(tmp_path, '{on = "damaged", ops = {damage = 1}}', hp=50)

    table.damage("Ada", 1)

    assert len(table.all(vitals.Damaged)) == 11
    assert alerts(table) == ["Triggers set each other off 10 deep, and were stopped there: Thorn."]
    assert table.hp("Ada") == 39


def test_an_effect_answers_its_bearers_death(tmp_path):
    table = bearing(tmp_path, '{on = "death", ops = {alert = "Gone"}}')

    table.damage("Ada", 100)

    assert alerts(table) == ["Gone"]
