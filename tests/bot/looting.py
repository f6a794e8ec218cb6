"""What the tests of loot and of the ledger share."""


async def hero(inn, member, name, gear="Club"):
    numbers = {"class_": "Fighter 1", "scores": "14 10 10 10 10 10", "hp": 20}
    await inn.slash(member, "char quick", name=name, gear=gear, **numbers)
