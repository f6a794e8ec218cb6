"""The adventure under way in a channel."""

from innkeep_rules.kernel import Domain, Intent, Record, Refused, System, Turn
from innkeep_rules.rulesets import is_dnd
from innkeep_rules.systems import powers, scenes, settings, vitals
from innkeep_rules.systems.creatures import Creature
from innkeep_rules.vocabulary import clauses

from .schema import Adventure, Choice, Scene
from .vetting import faults_of

system = System(__package__, module="Adventures", serves=is_dnd)

ADVENTURES = system.reads(Domain("adventures", Adventure, faults_of))


class Script(Record):
    """A copy of the adventure, so that editing content cannot change one that has started."""

    noun = "adventure"

    id: str = ""
    adventure: Adventure | None = None


class Quest(Record):
    noun = "adventure"

    host: int = 0
    """The member who can stop it. There is none where there is no adventure."""
    party: tuple[str, ...] = ()
    patience: int = 0
    """Seconds from a vote's first voice to its close."""
    held: bool = False
    """Whether a GM has taken over."""
    touched: int = 0
    """The game time of its latest step."""

    at: str = ""
    """The scene. There is none while the party gathers."""
    heard: tuple[int, ...] = ()
    """Which of that scene's passages were told."""
    flags: tuple[str, ...] = ()
    onward: str = ""
    """The scene that comes next, once that is settled."""

    cue: int = 0
    """Changes with every step. Buttons carry it, so that an old card cannot act."""
    votes: dict[str, int] = {}
    deadline: int | None = None
    fighting: bool = False

    def due(self) -> int | None:
        return self.deadline

    def allows(self, condition: str | None) -> bool:
        return condition is None or any(
            all((atom.text in self.flags) == atom.wanted for atom in atoms)
            for atoms in clauses(condition)
        )


class Tap(Intent):
    """A button on an adventure's card."""

    cue: int


def quest_here(turn: Turn) -> Quest:
    quest = turn.get(Quest, turn.scene)
    if not quest.host:
        raise Refused("There is no adventure here. Start one with /adventure start.")
    return quest


def note(turn: Turn, **changes: object) -> None:
    turn.put(turn.scene, turn.get(Quest, turn.scene).but(**changes))


def step(turn: Turn, **changes: object) -> None:
    """A change that puts every earlier card, and any vote on it, out of date."""
    note(turn, cue=turn.sequence, touched=turn.now, votes={}, deadline=None, **changes)


def adventure_here(turn: Turn) -> Adventure:
    adventure = turn.get(Script, turn.scene).adventure
    assert adventure
    return adventure


def scene_here(turn: Turn) -> Scene:
    return adventure_here(turn).scenes[turn.get(Quest, turn.scene).at]


def open_choices(turn: Turn) -> list[tuple[str, Choice]]:
    quest = turn.get(Quest, turn.scene)
    return [(to, each) for to, each in scene_here(turn).choices.items() if quest.allows(each.when)]


def members(turn: Turn) -> list[Creature]:
    return [turn.get(Creature, each) for each in turn.get(Quest, turn.scene).party]


def living(turn: Turn) -> list[Creature]:
    return [each for each in members(turn) if not vitals.is_dead(turn, each.id)]


def yet_to_vote(turn: Turn) -> list[Creature]:
    """Nobody waits for a player who is away."""
    votes = turn.get(Quest, turn.scene).votes
    return [each for each in living(turn) if each.id not in votes and scenes.player_of(turn, each)]


def vote_deadline(turn: Turn) -> int:
    return settings.later(turn, turn.scene, turn.now, turn.get(Quest, turn.scene).patience)


def own_member(turn: Turn) -> Creature | None:
    return next((each for each in members(turn) if each.owner == turn.caller.user), None)


def is_waiting(turn: Turn) -> bool:
    """For a reaction."""
    return bool(turn.get(powers.Prompt, turn.scene).frames)


def current(turn: Turn, cue: int) -> Quest:
    quest = turn.get(Quest, turn.scene)
    if not quest.host or cue != quest.cue:
        raise Refused("That card is out of date. /adventure status shows how things stand.")
    return quest
