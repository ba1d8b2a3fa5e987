"""Why the rules say no."""

from typing import Literal

Reason = Literal[
    # Whose decision it is
    "battle_over",
    "not_now",
    "not_this_unit",
    "wrong_order",
    "must_act",
    "main_used",
    "sub_used",
    "turn_spent",
    "step_used",
    "step_not_now",
    "step_needs_main",
    "step_with_move",
    # Paying
    "no_ap",
    "cannot_pay",
    "no_mp",
    "no_rating",
    "dice_count",
    "wait_amount",
    # Moving
    "no_steps",
    "diagonal",
    "too_far",
    "no_way",
    "prone",
    "grappled",
    "edge",
    "terrain",
    "occupied",
    "held",
    "crush",
    "enemy",
    "crowded",
    "moved_to_shoot",
    "moved_to_cast",
    "sprinted_to_art",
    "shot_to_move",
    "acted_to_sprint",
    # Techniques
    "not_ready",
    "unknown_art",
    "art_twice",
    "nothing_in_common",
    "needs_weapon",
    "needs_no_weapon",
    "wrong_skill",
    "wrong_purpose",
    "mixed_aims",
    "nothing_chosen",
    "not_a_hold",
    # Targets
    "no_target",
    "not_an_enemy",
    "not_an_ally",
    "falling",
    "out_of_reach",
    "out_of_sight",
    "aim_wall",
    "aim_self",
    "nobody_there",
    "too_large",
    # Reactions
    "from_behind",
    "nobody_to_protect",
    "only_protect",
    "not_magic",
    "only_resist",
    "no_power",
    "inside_weapon",
    "grappled_clash",
    # Chores
    "not_prone",
    "not_held",
    "cannot_draw",
    "no_item",
    "locked",
    "nothing_to_use",
]


class Refused(Exception):
    """A command that the rules do not allow. The words for `reason` are in the catalogue."""

    def __init__(self, rule: str, reason: Reason, **numbers: int) -> None:
        self.rule, self.reason, self.numbers = rule, reason, numbers
