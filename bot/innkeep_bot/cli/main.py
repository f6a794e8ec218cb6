"""The `innkeep` command. Each verb imports what it needs, so that the quick ones start quickly."""

import atexit
import gc
from typing import Annotated, NoReturn

import typer

from . import content, db, importing
from .health import health
from .options import fail
from .roll import CONTEXT_SETTINGS, roll

app = typer.Typer(
    help="A Discord game master for D&D 2024.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command(context_settings=CONTEXT_SETTINGS)(roll)
app.command()(health)
app.add_typer(content.app, name="content")
app.add_typer(db.app, name="db")
app.add_typer(importing.app, name="import")


@app.callback()
def spare_the_collector(context: typer.Context) -> None:
    """Loading leaves next to no garbage, and looking for it would take a quarter of a run."""
    if context.invoked_subcommand != "bench":  # Its yardsticks run as they would anywhere.
        gc.set_threshold(500_000)
        atexit.register(gc.freeze)


@app.command()
def serve() -> None:
    """Run the bot against Discord. Needs DISCORD_TOKEN."""
    gc.disable()  # Until it is up: all that loading makes is kept.
    from .serve import CannotServe, run

    try:
        run()
    except CannotServe as error:
        fail(str(error))


@app.command()
def demo(
    browser: Annotated[
        bool, typer.Option(help="After the opening scene, go on in a page on this machine.")
    ] = True,
    port: Annotated[int, typer.Option(min=0, max=65535, help="For that page. 0 picks one.")] = 0,
) -> None:
    """Play with no token."""
    try:
        from .demo import run
    except ModuleNotFoundError as error:
        _lacks(error, "demo")
    from innkeep_content.installed import PluginError

    try:
        run(browser=browser, port=port)
    except PluginError as error:
        fail(str(error))
    except OSError as error:
        fail(f"The demo could not go on: {error}")


@app.command()
def bench(
    names: Annotated[
        list[str] | None, typer.Argument(help="Only these rows, or sweep to time every command.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Measure speed against the yardsticks."""
    try:
        from .bench.report import TARGETS, report
        from .bench.sweep.report import sweep
    except ModuleNotFoundError as error:
        _lacks(error, "bench")
    if names == ["sweep"]:
        sweep(as_json=as_json)
    elif unknown := set(names or ()) - TARGETS.keys():
        fail(f"There is no row called {unknown.pop()}. Choose from {', '.join(TARGETS)}.")
    else:
        report(names or list(TARGETS), as_json=as_json)


def _lacks(error: ModuleNotFoundError, extra: str) -> NoReturn:
    fail(f"This needs {error.name}. In the checkout, run: pip install '.[{extra}]'")
