"""Ranks and picks, loot, and the pedlar."""

from random import Random

import pytest

from game.records import read_record, write_record
from game.records.campaign.suggestions import bout, made_ready
from game.rules.camp.growth import Learns, Pick, grown, offers
from game.rules.state.commands import UseItem
from game.turns.legal_commands import rest
from tests.campaign.tiny import march, save_yard
from tests.maps.making import event, unit

MELEE, WALLOP = Pick("rating", "melee"), Pick("art", "wallop")


def grow(library, learns, ranks, prefer):
    """The creature after each rank, for one who takes what it prefers whenever that is offered."""
    base, picks = library.creatures["squire"], []
    for rank in range(ranks):
        offered = offers(grown(base, picks, library), learns, picks, library, Random(rank))
        assert len(set(offered)) == 3
        picks.append(next((pick for pick in offered if prefer(pick)), offered[1]))
        yield grown(base, picks, library)


def test_a_specialist_has_mastery_by_the_middle_of_twelve_battles_and_twenty_by_the_end(library):
    ratings = [each.ratings["melee"] for each in grow(library, Learns(), 11, MELEE.__eq__)]
    assert ratings == [13] * 2 + [15] * 6 + [20] * 3


def test_ip_is_rationed_and_no_hero_knows_more_than_ten_arts(library):
    *_, quick = grow(library, Learns(), 11, Pick("ip").__eq__)
    *_, learned = grow(library, Learns(arts=tuple(library.arts)), 14, lambda pick: pick.kind == "art")
    assert quick.ip == 13 and len(learned.arts) == 10


def test_a_defence_is_trained_as_well_as_raised_and_an_art_brings_its_mp(library):
    after = grown(library.creatures["squire"], [Pick("rating", "guard"), WALLOP], library)
    assert (after.ratings["guard"], library.difficulty(after, "guard"), after.mp) == (9, 3, 6)


def test_picks_are_due_one_a_victory_and_go_into_the_battle_and_its_record(forked, tmp_path):
    assert forked.offers("Ann") == []
    low = forked.onward(False).by_way_of("low")
    assert [low.picks_due(name) for name in ("Ann", "Di")] == [1, 1]
    assert low.offers("Ann") == low.back_at("low").by_way_of("low").offers("Ann")
    with pytest.raises(ValueError, match="not on offer"):
        low.picked("Ann", MELEE)
    write_record(march(low.picked("Ann", Pick("hp"))), tmp_path / "a.sqh")
    assert [each.hp for each in read_record(tmp_path / "a.sqh").battle.standing(1)] == [19, 16]


def test_the_odds_show_what_a_pick_does_and_what_it_combines_with(forked):
    def odds(*picks):
        return bout(forked.with_camp(picks={"Ann": picks}), "Ann", "squire")

    assert ("thump", "wallop") in [each.arts for each in odds(WALLOP).blows]
    assert odds(WALLOP).dealt > odds().dealt + 2 and odds(MELEE).dealt > odds().dealt
    assert odds(Pick("hp")).blows_to_fell == pytest.approx(odds().blows_to_fell * 19 / 16)


def test_a_pick_whose_mod_is_gone_is_made_again(forked):
    journey = forked.onward(False).by_way_of("high").with_camp(picks={"Ann": (Pick("art", "gone"),)})
    assert journey.picks_due("Ann") == 1 and journey.hero("Ann").creature.arts == ("thump",)


def sit_out(journey, use=None):
    match = march(journey)
    while pending := match.battle.pending:
        actor = match.battle.units[pending.units[0]]
        match.play(UseItem(actor.id, use, actor.id) if use in actor.items else rest(match.battle, actor))
    return journey.won(match.battle)


def test_found_gear_goes_to_the_pack_and_found_items_are_carried_until_they_are_used(forked):
    save_yard(forked.campaign.path.parent, event(when="start", give="bun, scales"))
    after = sit_out(forked).by_way_of("high")
    assert (after.hero("Ann").items, after.pack) == (("bun",), ("scales", "brand"))
    save_yard(forked.campaign.path.parent)
    assert sit_out(after).hero("Ann").items == ("bun",)
    assert sit_out(after, use="bun").hero("Ann").items == ()


def test_a_guest_hands_over_its_finds(forked):
    gift = event(when="hurt Guest", give="bun")
    save_yard(forked.campaign.path.parent, unit("Guest", 1, 1, 1, "squire", hp=1), gift)
    assert sit_out(forked).pack == ("bun", "brand")


def test_gear_moves_between_heroes_and_nothing_is_lost(forked):
    journey = forked.with_camp(pack=("brand", "scales", "gone")).moved("scales", None, "Ann")
    journey = journey.moved("brand", None, "Ann").moved("brand", "Ann", "Bo").moved("stick", "Bo", "Bo")
    ann, bo = (hero.creature for hero in journey.company)
    assert (ann.weapons, ann.wears, bo.weapons) == (("stick",), ("scales",), ("stick", "brand"))
    assert journey.pack == ("coat",)
    battle = march(journey).battle
    assert battle.library.reduction(battle.creature(battle.units[0]), magic=False) == 4


@pytest.mark.parametrize(
    ("id", "giver", "taker", "fault"),
    [
        ("stick", "Ann", None, "disarmed"),
        ("knuckles", "Di", None, "natural"),
        ("brand", None, "Di", "no_hands"),
        ("scales", None, "Di", "wears_nothing"),
        ("dart", None, "Ann", "no_skill"),
        ("coat", "Ann", "Bo", "has"),
    ],
)
def test_gear_goes_only_where_it_can_be_used(forked, id, giver, taker, fault):
    journey = forked.onward(False).by_way_of("low").with_camp(pack=(id,))
    assert journey.fault_in_moving(id, giver, taker) == fault
    with pytest.raises(ValueError, match="cannot be moved"):
        journey.moved(id, giver, taker)


def test_the_pedlar_has_one_of_each_and_takes_the_coins(forked):
    journey = forked.onward(False).by_way_of("low").bought("scales")
    assert (journey.coins, journey.wares, journey.pack) == (5, {"bun": 10}, ("scales",))
    for id in ("scales", "bun"):
        with pytest.raises(ValueError, match="cannot be bought"):
            journey.bought(id)
    assert journey.back_at("low").coins == 25


def test_suggest_picks_shares_out_the_reward_and_shops(forked, library):
    low = forked.onward(True).by_way_of("low")
    ready = made_ready(low, low.campaign.skirmish("low", library).scenario)
    assert not any(ready.picks_due(hero.name) for hero in ready.company) and ready.pack == ("coat",)
    assert "brand" in [hero.creature.weapons[0] for hero in ready.company] and ready.coins == 5
