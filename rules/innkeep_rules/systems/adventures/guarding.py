"""Keeping players to the story while the bot tells it. A GM is never held back."""

from innkeep_rules.kernel import Refused, Turn, only_with
from innkeep_rules.systems import characters, fights, loot, rests, scenes, settings
from innkeep_rules.systems.creatures import Creature

from .state import Quest, members, system

_OFF_THE_SCRIPT = {
    rests.Rest: "An adventure says when there is time to rest. See /adventure status.",
    fights.StartFight: "An adventure is under way here. Fight in another channel or a thread.",
    fights.AddMonsters: "An adventure brings its own monsters. Fight in another channel.",
    fights.JoinFight: "An adventure's fights are its party's. /adventure join asks to join it.",
    fights.RemoveFighter: "On an adventure, /fight end runs away and /adventure leave drops out.",
}


@system.plugs(characters.ENGROSSED, "adventure")
def is_told_by_the_bot(turn: Turn) -> bool:
    quest = turn.get(Quest, turn.scene)
    return bool(quest.at) and not quest.held and settings.is_on(turn, system)


@system.before
@only_with(Quest)
def keep_to_the_script(turn: Turn) -> None:
    rule = _OFF_THE_SCRIPT.get(type(turn.intent))
    if rule and not turn.caller.gm and is_told_by_the_bot(turn):
        raise Refused(rule)


@system.before
@only_with(Quest)
def keep_the_loot(turn: Turn) -> None:
    taking = isinstance(turn.intent, loot.Claim | loot.SplitCoin | loot.StashTheRest)
    guarded = taking and not turn.caller.gm and is_told_by_the_bot(turn)
    if guarded and scenes.own_character(turn) not in members(turn):
        raise Refused("That loot is for the party. Try /char switch or /adventure join.")


@system.hears
def stay_with_the_party(turn: Turn, event: scenes.Unseated) -> None:
    """One who wanders off before it begins, or with the module off, gives up their place."""
    quest, creature = turn.get(Quest, event.scene), turn.get(Creature, event.creature)
    if creature.id not in quest.party:
        return
    if quest.at and settings.is_on(turn, system):
        raise Refused(f"{creature.name} is on an adventure. /adventure leave drops out of it.")
    others = tuple(each for each in quest.party if each != creature.id)
    turn.put(event.scene, quest.but(party=others, votes={}, deadline=None))
