"""What a release stored or offered stays."""

import json
import shutil
from hashlib import sha256
from pathlib import Path

import game
from game.content.packs.loading import Loader
from game.content.words import Words
from tests.packs.making import run

ROOT = Path(__file__).parent.parent
FIRST_IDS = {
    "maps": "alleys ambush arena bridge chasm courtyard crossroads escape lair marsh",
    "creatures": "archer colossus dragon goblin golem harpy healer knight lancer mage marksman merrow ogre "
    "scout serpent shaman slinger soldier spellblade spider wolf wrestler",
    "weapons": "bite boulders brass_fists cleaver club dagger fists great_jaws knives longbow net pike "
    "pistol rifle sabre sling staff stone_fists sword talons trident",
    "arts": "brace brambles dash ember entangle fire_breath fire_burst flame_edge grapple gust "
    "heavy_blow hit_and_run hook lantern_light lightning mend piercing_thrust pinning_shot "
    "read_the_blow rift_cut shove slip_past sweep trip tumble volley weak_spot wrestle",
    "armour": "leather mail plate robes shield",
    "items": "salve tonic",
    "terrain": "open pit rough thicket wall water",
}


def test_no_released_fixture_has_changed():
    listed = [line.split("  ") for line in (ROOT / "tests/released.sha256").read_text("utf-8").splitlines()]
    changed = [name for digest, name in listed if sha256((ROOT / name).read_bytes()).hexdigest() != digest]
    assert listed and changed == []


def test_the_ids_of_the_first_release_stay(capsys):
    listed = json.loads(run(capsys, "list", "--json")[1])
    assert [id for kind, ids in FIRST_IDS.items() for id in ids.split() if id not in listed[kind]] == []


def test_the_first_pack_installs_with_all_its_parts(capsys, tmp_path, user_folder):
    archive = shutil.make_archive(tmp_path / "snow", "zip", ROOT / "tests/packs/fixtures/pack-1")
    assert run(capsys, "install", archive)[0] == 0
    pack = user_folder / "packs" / "snow"
    assert run(capsys, "check", pack)[1].startswith("2 maps, 1 campaign, 1 pack, 1 expedition, 0 errors")
    content = Loader().load([pack])
    assert game.new_battle("peak").units[0].hp == 31 and "yeti" in content.figures
    assert "paw" in content.media.icons
    assert Words("de", content.media.words)("title.skirmish") == "Scharmützel"
