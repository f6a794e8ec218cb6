from innkeep_rules.kernel import System

system = System(__package__, module="World")


def own_chest(character: str) -> str:
    """The key of the chest that only it can open."""
    return f"chest:{character}"
