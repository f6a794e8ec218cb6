"""/gm say."""

from pydantic import Field

from innkeep_rules.kernel import GM_DESK, Event, Intent, Turn

from .naming import system


class Say(Intent):
    policy = GM_DESK

    text: str = Field(min_length=1)
    speaker: str = ""
    """Any name. Without one, it is narration."""

    def uses_authority(self) -> bool:
        return False


class Spoke(Event):
    speaker: str
    text: str


@system.handles
def say(turn: Turn, intent: Say) -> None:
    turn.emit(Spoke(speaker=intent.speaker.strip(), text=intent.text))
