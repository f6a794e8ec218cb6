"""Parts of the game that a server can switch off."""

from innkeep_rules.kernel import SERVER, Refused, System, Turn

from .state import Options, system


def is_on(turn: Turn, part: System) -> bool:
    return part.module not in turn.get(Options, SERVER).off


def refuse_if_off(options: Options, module: str) -> None:
    if module in options.off:
        raise Refused(f"The {module} module is off on this server. A GM turns it on in /setup.")


@system.before
def keep_to_what_is_on(turn: Turn) -> None:
    options = turn.get(Options, SERVER)
    if options.off and not turn.policy.while_off:
        refuse_if_off(options, turn.registry.module_of(type(turn.intent)))
