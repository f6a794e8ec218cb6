"""What a GM keeps from the players."""

from .adjusting import Adjust, Adjusted
from .calling import AnswerCall, AskForCheck, CheckAsked, RollForTheRest
from .hiding import GmAwaited, Hide, Reveal, Revealed, ShowHiddenTurn, Vanished
from .naming import Renamed, system
from .noting import Briefed, KeepNote
from .speaking import Say, Spoke
from .tallying import Result, ShowTally, Tallied

__all__ = [
    "Adjust",
    "Adjusted",
    "AnswerCall",
    "AskForCheck",
    "Briefed",
    "CheckAsked",
    "GmAwaited",
    "Hide",
    "KeepNote",
    "Renamed",
    "Result",
    "Reveal",
    "Revealed",
    "RollForTheRest",
    "Say",
    "ShowHiddenTurn",
    "ShowTally",
    "Spoke",
    "Tallied",
    "Vanished",
    "system",
]
