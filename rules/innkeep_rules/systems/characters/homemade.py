"""The powers of a character built elsewhere, for which no content has an entry."""

from innkeep_rules.vocabulary import Pool, Power, ops


def fixed_attack(
    name: str, bonus: int, damage: ops.Damage, *, ranged: bool, near: int, far: int | None
) -> Power:
    return Power(
        name=name,
        activation="attack",
        tags=["weapon", "bow"] if ranged else ["weapon"],
        range=near,
        long_range=far,
        ops=ops.Attack(attack="ranged" if ranged else "melee", bonus=bonus, hit=damage),
    )


def counter(name: str, uses: Pool) -> Power:
    """A free power with uses, so /use spends one and rests bring it back."""
    return Power(name=name, activation="free", target="self", uses=uses)
