"""A fight's pace, and its kind of initiative."""

from innkeep_rules.kernel import SERVER, Intent, Model, Refused, Turn
from innkeep_rules.systems import scenes, settings
from innkeep_rules.systems.settings import Options, Pace, Tempo
from innkeep_rules.systems.turns import Round

from .ordering import arrange
from .state import Fight, FightStarted, PacingSet, fight_here, require_a_say, system

FAIR_WARNING = 300
"""Limit on fights: the shortest live turn that a player can set in mid-fight, in seconds."""


class Pacing(Model):
    """What is left out stays as it is."""

    pace: Pace | None = None
    sides: bool | None = None
    deadline: str | None = None
    """How long each turn may take, or `off`."""


class SetPacing(Intent):
    pacing: Pacing


@system.hears
def take_the_servers_pace(turn: Turn, _event: FightStarted) -> None:
    if scenes.room_of(turn.scene):  # The world keeps its own time.
        return
    options, gm = turn.get(Options, SERVER), turn.caller.user if turn.caller.gm else None
    turn.put(turn.scene, turn.get(Fight, turn.scene).but(sides=options.sides, gm=gm))
    turn.put(turn.scene, _usual(options, options.pace))


@system.handles
def set_pacing(turn: Turn, intent: SetPacing) -> None:
    fight, wanted = fight_here(turn), intent.pacing
    now = turn.get(Round, turn.scene)
    if wanted != Pacing():
        require_a_say(turn, "set its pace")
    if wanted.sides not in (None, fight.sides):
        if now.number:
            raise Refused(
                "The kind of initiative cannot change once the fight has begun. "
                "Set it for the next one, with /fight start."
            )
        arrange(turn, fight := fight.but(sides=wanted.sides), fight.order)
    if (tempo := _tempo(turn, wanted)) != turn.get(Tempo, turn.scene):
        if now.number and not turn.caller.gm:
            _refuse_haste(turn, tempo)
        turn.put(turn.scene, tempo)
        # A new turn card shows it, and nobody gets a deadline without a ping.
        turn.put(turn.scene, now.but(called=now.called and not tempo.turn_time))
    turn.emit(PacingSet(tempo=tempo, sides=fight.sides))


def _tempo(turn: Turn, wanted: Pacing) -> Tempo:
    tempo = turn.get(Tempo, turn.scene)
    if wanted.pace not in (None, tempo.pace):
        tempo = _usual(turn.get(Options, SERVER), wanted.pace)
    if wanted.deadline is None:
        return tempo
    off = wanted.deadline.strip().casefold() in ("off", "none")
    return tempo.but(turn_time=None if off else settings.read_wait(wanted.deadline))


def _refuse_haste(turn: Turn, wanted: Tempo) -> None:
    """Players can move a fight on past one who has gone, but cannot rush one another."""
    by_post = turn.get(Tempo, turn.scene).pace == "post"
    least = turn.get(Options, SERVER).turn_time if by_post else FAIR_WARNING
    if (wanted.turn_time or least) < least or (by_post and wanted.pace == "live"):
        raise Refused(
            "In the middle of a fight, only a GM can hurry play by post, or give a live turn "
            f"less than {FAIR_WARNING // 60} minutes. Ask one, or give longer."
        )


def _usual(options: Options, pace: Pace | None) -> Tempo:
    """A live table has no deadline unless it asks for one."""
    return Tempo(pace=pace, turn_time=options.turn_time if pace == "post" else None)
