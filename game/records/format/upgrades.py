"""The steps that bring the plain data of an older file up to today's format.

A new field with a default, or a new command or event, needs none. Renaming, removing or reinterpreting does.
"""

from collections.abc import Callable
from typing import Any, Literal

from game.records.format.faults import Fault

FileKind = Literal["record", "campaign", "expedition", "warband", "settings"]


def _record_1_to_2(line: dict[str, Any]) -> dict[str, Any]:
    if "cover" in line:
        return {"preview": line["cover"]}
    step = line.get("opening") or line.get("step") or {"events": [], "state": {}}
    for unit in step["state"].get("units", {}).values():
        if "side" in unit.get("body", ()):
            unit["body"]["team"] = unit["body"].pop("side")
    holder = None
    for event in step["events"]:
        if "struck" in event or "intercepted" in event:
            holder = event["struck"]["unit"] if "struck" in event else event["intercepted"]["by"]
        elif "afflicted" in event and event["afflicted"]["condition"] == "grappled":
            event["afflicted"]["by"] = holder
    if "opening" in line:
        state = line["opening"]["state"]
        state["units"] = [state["units"][str(id)] for id in range(len(state["units"]))]
    return line


def _campaign_1_to_2(progress: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had one campaign, and nothing to tell after a victory."""
    return progress | {"campaign": "ember", "camp": progress["camp"] | {"told": True}}


# The first of each list goes from format 1 to 2. A record is upgraded a line at a time.
UPGRADES: dict[FileKind, list[Callable[[Any], Any]]] = {
    "record": [_record_1_to_2],
    "campaign": [_campaign_1_to_2],
    "expedition": [],
    "warband": [],
    "settings": [],
}


def current_version(kind: FileKind) -> int:
    return len(UPGRADES[kind]) + 1


def upgraded(kind: FileKind, version: int, data: Any) -> Any:
    """Data of that format as today's has it. It may be changed in place. Raises Fault."""
    try:
        for upgrade in UPGRADES[kind][version - 1 :]:
            data = upgrade(data)
    except (LookupError, TypeError, ValueError, AttributeError):
        raise Fault(f"is not as format {version} has it") from None
    return data
