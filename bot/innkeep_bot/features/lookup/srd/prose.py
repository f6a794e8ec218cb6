"""An article's lines as paragraphs of Markdown. The PDF's bold type is gone, so it is inferred."""

import re

from innkeep_bot.ui.text import escape

from .repairs import SOFT_HYPHEN
from .tables import CHARGES_HEADER, ROLL_HEADER, ROW, tidied

_SMALL = "a|an|the|of|and|or|on|in|to|with|from|for|by|at|as|into|between|per|after|against|without"
_CAPITAL = r"[A-Z\d][\w’/+-]*,?"
TITLE = rf"(?=[A-Z]){_CAPITAL}(?: (?:{_CAPITAL}|{_SMALL}))*"

_RUN_IN = re.compile(rf"{TITLE}(?: \([^()]*\))?[.!](?= |$)")
_FIELD = re.compile(
    r"(?:Casting Time|Range|Components|Duration|Ability|Utilize|Craft|Variants|Creature Type|Size"
    r"|Ability Scores|Feat|Skill Proficiencies|Tool Proficiency|Equipment"
    r"|Speed|Prerequisite|Cost|At Will|\d/Day(?: Each)?|Legendary Action Uses):(?= )"
)
_STAT = re.compile(
    r"(?:AC|HP|Speed|Skills|Resistances|Vulnerabilities|Immunities|Gear|Senses|Languages|CR)(?= )"
)
_SURELY_A_STAT = re.compile(r"CR \S+ \(|MOD SAVE|Senses [A-Z]|Speed \d+ ft")
_SECTIONS = {"Traits", "Actions", "Bonus Actions", "Reactions", "Legendary Actions"}
_SUMMONED = {
    "Animated Object",
    "Avatar of Death",
    "Draconic Spirit",
    "Giant Fly",
    "Giant Insect",
    "Otherworldly Steed",
}
_SCORE = re.compile(r"([A-Za-z]{3}) ?(\d+) ([+−]\d+) ([+−]\d+)")
_STAGE = re.compile(
    r"\b(?:(?:Melee|Ranged|Melee or Ranged) Attack Roll|[A-Z]\w+ Saving Throw|Hit or Miss|Hit|Miss"
    r"|(?:First |Second )?Failure(?: or Success)?|Success|Trigger|Response):"
)


def paragraphs(lines: list[str]) -> list[str]:
    shown: list[str] = []
    in_stats = in_table = False
    for block in tidied(_blocks(lines)):
        in_stats = block.startswith("AC ") or (in_stats and not shown[-1].startswith("**CR"))
        if ROLL_HEADER.fullmatch(block) or block == CHARGES_HEADER:
            shown.append(f"**{escape(block)}**")
            in_table = True
        elif in_stats:
            shown += _stat_line(block)
        elif in_table and (row := ROW.match(block)):
            shown.append(f"`{row[1]}` {escape(block[row.end() :])}")
        else:
            shown.append(_paragraph(block))
    return shown


def joined(lines: list[str]) -> str:
    text = "".join(line if line[-1] in f" -—/{SOFT_HYPHEN}" else f"{line} " for line in lines)
    return " ".join(text.replace(SOFT_HYPHEN, "").split())


def _blocks(lines: list[str]) -> list[str]:
    blocks: list[list[str]] = []
    for index, line in enumerate(lines):
        if not blocks or _starts_block(blocks[-1][-1], line, lines[index + 1 : index + 2]):
            blocks.append([])
        blocks[-1].append(line)
    return [joined(block) for block in blocks]


def _starts_block(previous: str, line: str, following: list[str]) -> bool:
    if previous[-1] in f"-/{SOFT_HYPHEN}" or line[0].islower():
        return False
    if line[0] in " •" or _FIELD.match(line) or line.strip() in _SECTIONS:
        return True
    if _SURELY_A_STAT.match(line) and not previous.endswith(("; ", ", ")):
        return True
    if previous.rstrip().endswith((".", ":", ".)", ".”")):
        titled = _RUN_IN.match(joined([line, *following]))
        is_table = ROLL_HEADER.fullmatch(line) or (_STAT.match(line) and previous.endswith("ft. "))
        if (
            titled
            or is_table
            or line in _SUMMONED
            or line.startswith("Spell Charge")
            or re.match(r"\d+–\d+ ", line)
        ):
            return True
        return previous[-1] != " " and not _STAGE.match(line)
    # A line that wraps ends in a space, except at the foot of some pages, where it is a full one.
    is_full = len(previous) > 48 and not (
        ROW.match(line) or _STAT.match(line) or previous[-1].isdigit()
    )
    return previous[-1] not in " —" and not is_full


def _stat_line(block: str) -> list[str]:
    if block.startswith("MOD SAVE"):
        return []
    if scores := _SCORE.findall(block):
        return [" · ".join(_score(*score) for score in scores)]
    return [_bold(_STAT.match(block), block).replace(" Initiative ", " · **Initiative** ")]


def _score(ability: str, score: str, modifier: str, save: str) -> str:
    proficient = f", save {save}" if save != modifier else ""
    return f"**{ability.title()}** {score} ({modifier}{proficient})"


def _paragraph(block: str) -> str:
    if block in _SECTIONS or block in _SUMMONED:
        return f"### {block}"
    if block.startswith("•"):
        return f"- {escape(block[1:].strip())}"
    lead = _FIELD.match(block) or _RUN_IN.match(block)
    text = _bold(lead if lead and lead.end() < len(block) else None, block)
    return _STAGE.sub(r"*\g<0>*", text).replace(" Weight: ", " · **Weight:** ")


def _bold(lead: re.Match[str] | None, block: str) -> str:
    return f"**{escape(lead[0])}**{escape(block[lead.end() :])}" if lead else escape(block)
