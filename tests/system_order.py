"""An import-linter contract that takes its layers from the registry, so they are stated once."""

from importlinter.contracts.layers import LayersContract

from innkeep_rules.registry import ORDER


class SystemOrder(LayersContract):
    def __init__(self, name, session_options, contract_options):
        stated = {"containers": ["innkeep_rules.systems"], "layers": list(reversed(ORDER))}
        super().__init__(name, session_options, contract_options | stated)
