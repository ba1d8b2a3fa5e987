import pytest

from game.content.data.library import load_library

# Its own numbers, so that tuning the bundled data changes no test.
MOD = """
weapons:
  t_blade: {power: 4, multiplier: 2, ip: -2, cost: 30}
  t_maul: {power: 6, multiplier: 3, ip: -3, cost: 50}
  t_knife: {power: 2, ip: -1, cost: 8}
  t_awl: {power: 1, cost: 4}
  t_bow: {skill: shooting, reach: missile, power: 2, cost: 20}
  t_claws: {skill: unarmed, power: 3}
armour:
  t_coat: {armour: 1, cost: 10}
  t_plate: {armour: 4, ip: -1, cost: 30}
  t_buckler: {guard_power: 1, cost: 6}
items:
  t_herb: {heal: 4, cost: 2}
creatures:
  guard:
    {figure: soldier, hp: 15, ip: 10, ratings: {melee: 9}, weapons: [t_blade], wears: [t_coat], cost: 100}
  captain: {like: guard, hp: 30, cost: 200}
  beast: {hp: 15, ip: 10, ratings: {unarmed: 9, melee: 5}, weapons: [t_claws], cost: 80}
  giant: {like: beast, size: 3, cost: 250}
  troll: {like: beast, size: 2, cost: 150}
"""


@pytest.fixture(scope="session")
def mod(tmp_path_factory):
    path = tmp_path_factory.mktemp("mod") / "mod.yaml"
    path.write_text(MOD, encoding="utf-8")
    return path


@pytest.fixture(scope="session")
def library(mod):
    return load_library([mod])
