"""The benchmark's sweep leaves nothing out."""

from typer.main import get_command

from innkeep_bot.cli.bench.sweep import script
from innkeep_bot.cli.bench.sweep.meter import Cost, Sample
from innkeep_bot.cli.bench.sweep.report import untimed
from innkeep_bot.cli.bench.sweep.running import Passes
from innkeep_bot.cli.main import app
from innkeep_bot.client import Innkeep
from innkeep_bot.features.play.guide import leaves


async def test_the_script_types_every_slash_command_with_options_that_it_has(tmp_path):
    bot = Innkeep(tmp_path)
    await bot.add_features()
    commands = leaves(bot.tree)
    tree = [command.to_dict(bot.tree) for command in bot.tree.get_commands()]
    steps = [step for scene in script.scenes(tree) for step in scene]

    assert {step.command for step in steps} == commands.keys()
    for step in (*steps, *script.guessed(tree)):
        options = {each.display_name: each.required for each in commands[step.command].parameters}
        assert set(filter(options.get, options)) <= step.options.keys() <= options.keys(), step


def test_the_script_runs_every_verb_that_has_no_row_of_its_own():
    def verbs(name, command):
        below = getattr(command, "commands", {})
        return {verb for key in below for verb in verbs(f"{name} {key}", below[key])} or {name}

    listed = {verb.strip() for verb in verbs("", get_command(app))}
    assert listed - script.verbs().keys() == {"serve", "bench"}


def test_whatever_has_no_figure_is_named_with_the_reason():
    samples = [
        Sample("/roll", "", Cost(1)),
        Sample("/roll", "", Cost(1), "Not those dice."),
        Sample("/undo", "", Cost(1), "There is nothing to undo."),
        Sample("[why]", "", Cost(1)),
    ]

    missed = untimed(Passes(samples, [], bare=1, commands=["roll", "undo", "stoke"]))

    assert missed["/undo"] == "There is nothing to undo."
    assert missed.keys() >= {"/stoke", "[vouch]", "form note", "innkeep db list"}
    assert missed.keys().isdisjoint({"/roll", "[why]"})
