"""The benchmark's sweep leaves nothing out."""

from typer.main import get_command

from innkeep_bot.cli.bench.sweep import script
from innkeep_bot.cli.main import app
from innkeep_bot.client import Innkeep
from innkeep_bot.features.play.guide import leaves


async def test_the_script_types_every_slash_command_with_options_that_it_has(tmp_path):
    bot = Innkeep(tmp_path)
    await bot.add_features()
    commands = leaves(bot.tree)
    steps = [step for scene in script.scenes().values() for step in scene]

    assert {step.command for step in steps} == commands.keys()
    for step in steps:
        options = {each.display_name: each.required for each in commands[step.command].parameters}
        assert set(filter(options.get, options)) <= step.options.keys() <= options.keys(), step


def test_the_script_runs_every_verb_that_has_no_row_of_its_own():
    def verbs(name, command):
        below = getattr(command, "commands", {})
        return {verb for key in below for verb in verbs(f"{name} {key}", below[key])} or {name}

    listed = {verb.strip() for verb in verbs("", get_command(app))}
    assert listed - script.verbs().keys() == {"serve", "bench"}
