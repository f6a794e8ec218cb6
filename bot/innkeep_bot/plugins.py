"""The features that this host has: Innkeep's own, and the commands and cards of its plug-ins."""

from collections.abc import Iterator

from innkeep_bot.features import FEATURES
from innkeep_bot.ui.features import Feature
from innkeep_content.installed import PluginError, blamed_on, installed, plugged_into


def installed_features() -> list[Feature]:
    """Raises PluginError. A fault in a plug-in's rules is told before what follows from it."""
    installed()
    features = list(FEATURES)
    for point in plugged_into("innkeep.features"):
        with blamed_on(point):
            if not isinstance(feature := point.load(), Feature):
                raise PluginError("it is not a Feature")
            taken = {claim for each in features for claim in _claims(each)}
            if both := taken.intersection(_claims(feature)):
                raise PluginError(f"another feature already has {min(both)}")
            features.append(feature)
    return features


def _claims(feature: Feature) -> Iterator[str]:
    for cog in feature.cogs:
        yield f"the cog {cog.__cog_name__}"
        if cog.__cog_is_app_commands_group__:
            yield f"/{cog.__cog_group_name__}"
        else:
            yield from (f"/{command.name}" for command in cog.__cog_app_commands__)
    yield from (f"the button “{control.verb}”" for control in feature.controls)
    yield from (f"the form “{form.verb}”" for form in feature.forms)
    yield from (f"a card for {event.__name__}" for event in feature.drawers)
