"""Small scenarios for the tests of the screen."""

from tests.maps.making import box, objects, properties, save_plan, unit
from tests.ui.staging import acting_as

FIELD = "............ " * 5
ANN, FOE = unit("Ann", 0, 2, 1), unit("Foe", 11, 0, 2, stance="post")


def thing(kind, x, y, name="", **values):
    return box(x, y, inner=properties(**values), type=kind, name=name)


def event(when, x=0, y=0, name="", **values):
    return thing("event", x, y, name, when=when, **values)


def scenario(folder, *parts, plan=FIELD, **values):
    numbered = (part.replace("<object ", f'<object id="{n}" ', 1) for n, part in enumerate(parts, 1))
    return save_plan(folder, plan, properties(**values), objects(*numbered))


def ann_acts(driver, path, turns="ap"):
    """Two people play, so that nothing moves unbidden."""
    return acting_as(driver, path, 0, turns)


def shown(driver):
    return " ".join(driver.texts())


def labels(driver):
    driver.frame(0)
    return [label.text for label in driver.battle.overlay.labels]
