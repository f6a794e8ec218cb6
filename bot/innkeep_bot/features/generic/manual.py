"""The commands that Generic has, as /help tells them."""

from innkeep_bot.ui.features import Feature, Usage
from innkeep_rules.systems import generic

feature = Feature(serves=generic.system.serves)

_TARGETS = "Names with commas between them, party or enemies"
_AMOUNT = "A number or dice, and the pool if not the first, such as 1d6 Luck"

feature.usages = {
    "play": Usage("Start here: your card, with menus to roll and to spend."),
    "roll": Usage(
        "Roll a check, dice or a macro.",
        "show",
        "actor",
        dice="An attribute and any bonus, such as Wits + 1; dice, such as 1d8 + Might; or a macro",
        dc="The total, or the number of hits, to meet",
    ),
    "sheet": Usage("See a character's numbers, and everything that affects them.", "character"),
    "use": Usage(
        "Spend from a pool, or restore it.",
        "actor",
        power="The pool",
        choice="Such as 2, restore 1 or restore all. It spends 1 if you leave it out",
    ),
    "away": Usage("Tell fights not to wait for you, or that you are back.", "lend_to", "character"),
    "recap": Usage("Catch up: who is here, what has happened, and the open notes.", "public"),
    "char create": Usage("Make a character, in a form.", "name"),
    "char pregen": Usage(
        "Take one of this server's ready-made characters.", "name", class_="Which"
    ),
    "char edit": Usage(
        "Change a character, and tell the table why. With only a reason, a form opens.",
        "reason",
        "name",
        "actor",
        numbers="Attributes, such as Might 3, Wits 1",
    ),
    "char macro": Usage(
        "Keep a roll under a name for /roll, or list those that you have.",
        "remove",
        "actor",
        name="One word, such as shove",
        dice="Such as Might + 2, or 1d8 + Might",
    ),
    "char list": Usage("See your characters on this server."),
    "char switch": Usage("Play another of your characters.", "character"),
    "char delete": Usage("Delete one of your characters.", "character"),
    "fight start": Usage("GM: start a fight.", "pace", "initiative", "deadline"),
    "fight pace": Usage("See or change this fight's pace.", "pace", "initiative", "deadline"),
    "fight add": Usage(
        "GM: add NPCs.",
        "count",
        monster="A pack's character, or any name for one with the usual attributes",
        as_="Another name to go by",
    ),
    "fight join": Usage("Roll initiative and join the fight.", "actor"),
    "fight next": Usage("End this turn, or begin the first."),
    "fight order": Usage("See who is in the fight, and how they fare."),
    "fight remove": Usage("Leave a fight or, as a GM, take anyone out of it.", "target"),
    "fight end": Usage("GM: end the fight. Pools and effects stay as they are."),
    "gm damage": Usage("Use up some of a pool.", targets=_TARGETS, amount=_AMOUNT, type="The pool"),
    "gm heal": Usage("Restore some of a pool.", targets=_TARGETS, amount=_AMOUNT),
    "gm rest": Usage("Restore every pool.", targets=_TARGETS, kind="Either does the same"),
    "gm effect": Usage(
        "Apply or remove an effect.",
        "remove",
        "note",
        targets=_TARGETS,
        effect="Any name",
        duration="10s or 1h of real time, 3 rounds, or until end of its next turn",
        modifiers="Such as Might +1, Defence x2, Wits at most 0, checks -1d4, initiative +2",
    ),
    "gm time": Usage("Let story time pass.", "duration", targets=_TARGETS),
    "gm set": Usage("Move someone in the order.", "target", initiative="Their new count"),
    "gm inspect": Usage("Get anyone's numbers as a file, with your note.", "target"),
    "gm note": Usage("Keep a note on anyone, which GMs see in /gm inspect.", "target", "text"),
}
