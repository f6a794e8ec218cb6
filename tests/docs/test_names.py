"""Whatever the manual names between backticks exists."""

import re
from itertools import pairwise

import pytest

from innkeep_bot.cli.reference.command_line import verbs
from innkeep_bot.cli.reference.settings import variables
from innkeep_rules.dice import DiceError, read
from innkeep_rules.registry import ORDER, SYSTEMS
from tests.docs.typed import OPTION, parts_of, script
from tests.manual import PAGES, ROOT, examples, spans, tokens

SHELLS = ("sh", "console", "dotenv")


def written(pattern, pages=PAGES):
    """Each span or line of shell that starts so, with its page."""
    found = []
    for page in pages:
        shell = (line for each in examples(page, *SHELLS) for line in each.text.split("\n"))
        texts = (*spans(page), *shell, *(typed for _, typed in script(page)))
        found += [(page, match[0]) for text in texts if (match := re.search(pattern, text))]
    assert found
    return found


def is_command(typed, commands):
    words, options = parts_of(typed)
    for length in range(len(words), 0, -1):
        if leaf := commands.get(" ".join(words[:length])):
            known = {each.display_name: each for each in leaf.parameters}
            named = {word.strip("[]") for word in words[length:]} | options.keys()
            return named <= known.keys() and all(offers(known[k], v) for k, v in options.items())
    return not options and any(name.split()[: len(words)] == words for name in commands)


def offers(option, value):
    return not (option.choices and value) or value in [each.name for each in option.choices]


def test_slash_commands_with_their_options_and_choices(commands):
    typed = written(r"^/(?!data\b)[a-z].*")

    assert [each for each in typed if not is_command(each[1], commands)] == []


@pytest.mark.parametrize(
    "typed", ["/fihgt", "/fight begin", "/cast spel:Bless", "/cast [levle]", "/rest kind:nap"]
)
def test_a_wrong_command_would_be_found(typed, commands):
    assert not is_command(typed, commands)


def test_options_that_stand_alone(commands):
    known = {each.display_name for leaf in commands.values() for each in leaf.parameters}
    pages = [page for page in PAGES if page.startswith(("docs/players", "docs/gms"))]
    typed = written(r"^(?!innkeep:|https:)[a-z_]+:\S.*", pages)

    assert [each for each in typed if not set(OPTION.findall(each[1])) <= known] == []


def test_verbs_of_the_command_line_with_their_options():
    known = {name: {o for p in verb.params for o in p.opts} for name, verb in verbs().items()}

    def exists(typed):
        fitting = [flags for name, flags in known.items() if f"{typed} ".startswith(f"{name} ")]
        if not fitting:
            return any(name.startswith(f"{typed} ") for name in known)
        return set(re.findall(r"--[a-z-]+", typed.replace("--no-", "--"))) <= fitting[0]

    assert [
        each for each in written(r"\binnkeep (?!innkeep|--)[a-z].*") if not exists(each[1])
    ] == []


def test_make_targets():
    targets = re.findall(r"^([a-z]+):", (ROOT / "Makefile").read_text("utf-8"), re.MULTILINE)

    assert [each for each in written(r"\bmake \w+") if each[1][5:] not in targets] == []


def test_settings():
    assert [each for each in written(r"INNKEEP_\w+") if each[1] not in variables()] == []


def test_metrics():
    source = (ROOT / "bot/innkeep_bot/hosting/metrics.py").read_text("utf-8")
    named = written(r"(?<=^innkeep_)\w+?(?=(_total)?$)", ["docs/hosts/watching.md"])

    assert [each for each in named if f'{each[1]}"' not in source] == []


def test_buttons():
    """In the guides, only they are bold. One that is named after a weapon is passed over."""
    sources = (*ROOT.glob("bot/**/*.py"), *ROOT.glob("content/*/packs/starter/**/*.toml"))
    source = "".join(path.read_text("utf-8") for path in sources).lower()
    bold = [
        (page, words.content)
        for page in PAGES
        if page.startswith(("docs/players", "docs/gms", "docs/authors"))
        for token, words in pairwise(tokens(page))
        if token.type == "strong_open" and not words.content.startswith("Longsword")
    ]

    assert bold
    assert [each for each in bold if f'"{each[1].lower()}' not in source] == []


def test_paths_in_the_repository():
    paths = written(r"^(bot|content|rules|tests|deploy|docs)/(?!\.env)[\w./-]*$")

    assert [each for each in paths if not (ROOT / each[1]).exists()] == []


def test_what_systems_are_said_to_offer():
    offered = written(rf"^({'|'.join(ORDER)})\.\w+", ["docs/contributors/extending.md"])
    systems = dict(zip(ORDER, SYSTEMS, strict=True))
    names = (name.split(".") for _, name in offered)

    assert [(system, name) for system, name in names if not hasattr(systems[system], name)] == []


def test_dice():
    """Those with a name or a band in them are formulas, which are tested in their packs."""
    faults = []
    for page, dice in written(r"^(\d+[x#] ?|\()?\d*d[\d%F](?!.*(:|\+ [A-Z])).*"):
        try:
            read(dice)
        except DiceError as error:
            faults.append((page, dice, str(error)))

    assert faults == []
