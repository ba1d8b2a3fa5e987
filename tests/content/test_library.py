import pytest

from game.content.data.library import check_data, load_library
from game.content.folders import DATA
from game.content.skirmish.marks import MARKS_SUFFIX
from game.problems import BadInput

BUNDLED = load_library()
IMP = "{hp: 5, ip: 8, ratings: {melee: 4}}"


def test_the_bundled_data_has_no_error_and_no_warning():
    assert check_data([DATA]) == []


def test_the_creatures_that_maps_rely_on_have_their_sizes():
    sizes = [BUNDLED.creatures[id].stands_on.size for id in ("soldier", "ogre", "dragon", "colossus")]
    assert sizes == [1, 2, 3, 4]


def test_a_mod_adds_entries_and_replaces_whole_ones(mod):
    library = mod.load(f"creatures: {{fire_imp: {IMP}, soldier: {IMP}}}")
    assert library.creatures["fire_imp"].name == "Fire imp"
    assert (library.creatures["soldier"].hp, library.creatures["soldier"].weapons) == (5, ())
    assert library.creatures["knight"] == BUNDLED.creatures["knight"]
    assert load_library() == BUNDLED


def test_a_later_mod_wins_and_rulings_merge_key_by_key(mod, later_mod):
    mod.write("items: {tea: {heal: 1}}\nrulings: {draw_cost: 5, stand_cost: 6}")
    file = later_mod.write("items: {tea: {restore: 2}}\nrulings: {draw_cost: 7}")
    library = load_library([mod.folder, file])
    assert (library.items["tea"].heal, library.items["tea"].restore) == (0, 2)
    assert library.rulings == BUNDLED.rulings.model_copy(update={"draw_cost": 7, "stand_cost": 6})


def test_data_is_found_in_subfolders_but_marks_and_hidden_files_are_not_data(mod):
    mod.write("items: {tea: {heal: 1}}", "a/b/Tea.YML")
    for name in ("ford.tmx" + MARKS_SUFFIX, "._mod.yaml", ".github/ci.yml", "__MACOSX/mod.yaml", "notes.txt"):
        mod.write("not: data", name)
    assert mod.load().items["tea"].heal == 1


def test_a_missing_mod_is_refused(tmp_path):
    with pytest.raises(BadInput, match="nowhere: no such file or folder"):
        load_library([tmp_path / "nowhere"])


def test_ids_ignore_case_and_outer_spaces_and_may_be_japanese(mod):
    library = mod.load("""
        Weapons: {金棒: {power: 4}, ' Big Axe ': {Icon: AXE, power: 5}, 012: {power: 1}}
        CREATURES: {赤鬼: {like: OGRE, weapons: [金棒, 'big axe ', 012]}, No: {like: 赤鬼}}
    """)
    assert library.creatures["赤鬼"].name == "赤鬼"
    assert library.creatures["no"].weapons == ("金棒", "big axe", "012")
    assert library.weapons["big axe"].icon == "axe"


def test_an_entry_like_itself_keeps_all_that_it_does_not_mention(mod):
    goblin = BUNDLED.creatures["goblin"]
    tweaked = mod.load("creatures: {goblin: {like: goblin, hp: 99, ratings: {melee: 9}}}").creatures["goblin"]
    assert tweaked == goblin.model_copy(update={"hp": 99, "ratings": goblin.ratings | {"melee": 9}})


def test_an_entry_may_be_like_one_further_down_or_in_another_file(mod):
    mod.write("creatures: {chief: {like: brute, hp: 40}}", "a.yaml")
    mod.write("creatures: {brute: {like: goblin, ip: 5}, goblin: {like: goblin, move: 9}}", "b.yaml")
    chief = mod.load().creatures["chief"]
    assert (chief.name, chief.figure, chief.hp, chief.ip, chief.move) == ("Chief", "goblin", 40, 5, 9)


def test_a_size_replaces_an_inherited_length(mod):
    assert mod.load("creatures: {drake: {like: dragon, size: 2}}").creatures["drake"].stands_on.size == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "creatures: {a: {like: gobiln}}",
            "creatures.a.like: unknown creature 'gobiln'; did you mean 'goblin'?",
        ),
        ("creatures: {a: {like: ｏｇｒｅ}}", "did you mean 'ogre'?"),
        ("creatures: {a: {like: a}}", "creatures.a.like: unknown creature 'a'"),
        ("creatures: {a: {like: b}, b: {like: a}}", "creatures.b.like: 'a' leads back to 'b' in a circle"),
        ("creatures: {a: {like: [ogre]}}", "creatures.a.like: needs text, not a list"),
        ("creatures: {a: {like: ogre, weapons: [swrod]}}", "unknown weapon 'swrod'; did you mean 'sword'?"),
        ("creatures: {a: {like: ogre, wears: [male]}}", "unknown armour 'male'; did you mean 'mail'?"),
        ("creatures: {a: {like: ogre, arts: [shuve]}}", "unknown art 'shuve'; did you mean 'shove'?"),
        ("creatures: {a: {like: ogre, items: [slave]}}", "unknown item 'slave'; did you mean 'salve'?"),
        ("creatures: {a: {like: ogre, figure: oger}}", "unknown figure 'oger'; did you mean 'ogre'?"),
        ("weapons: {a: {icon: speer}}", "unknown icon 'speer'; did you mean 'spear'?"),
        ("rulings: {warband: [night]}", "rulings.warband: unknown creature 'night'; did you mean 'knight'?"),
        ("rulings: {draw_cost: 0}", "rulings.draw_cost: '0' is too small; the least is 1"),
        ("rulings: 3", "rulings: needs keys with values"),
        ("armor: {}", "unknown section 'armor'; did you mean 'armour'?"),
        ("items: [tea]", "items: needs keys with values"),
        ("items: {tea: {}, TEA: {}}", "items: 'TEA' is given twice"),
        ("items: {'': {}}", "an id needs 1 to 60 characters"),
        ("creatures: {a: 3}", "creatures.a: needs keys with values"),
        ("creatures: {a: {ip: 8, ratings: {}}}", "creatures.a: 'hp' is missing"),
        ("creatures: {a: {hpp: 5, ip: 8, ratings: {}}}", "unknown key 'hpp'; did you mean 'hp'?"),
        (
            "creatures: {a: {like: ogre, hp: 1000000}}",
            "creatures.a.hp: '1000000' is too large; the most is 9999",
        ),
        ("creatures: {a: {like: ogre, ratings: {mele: 3}}}", "unknown key 'mele'; did you mean 'melee'?"),
        ("creatures: {a: {like: ogre, traits: [flyer]}}", "unknown word 'flyer'; did you mean 'flier'?"),
        ("creatures: {a: {like: ogre, size: 2, length: 3}}", "give a size or a length, not both"),
        ("creatures: {a: {like: ogre, footprint: [+.+]}}", "must be joined by their sides"),
        ("weapons: {a: {effects: [{effect: dash, amount: 1}]}}", "'dash' is for arts, not weapons"),
        ("weapons: {a: {effects: [{effect: prone}, {effect: prone}]}}", "'prone' is given twice"),
        ("weapons: {a: {effects: [{effect: level, amount: 21}]}}", "21 is too large for 'level'"),
        ("arts: {a: {like: fire_burst, targets: self}}", "an art with an area needs"),
        ("terrain: {a: {colour: red}}", "terrain.a.colour: needs a colour"),
        ("arts: {a: {attributes: []}}", "arts.a.attributes: the list is too short; the least is 1"),
        ("arts: {a: {like: dash, effects: [{effect: push}]}}", "the effect 'push' needs an amount"),
        ("arts: {a: {attributes: [x], target: self, effects: [{effect: dash, amount: 1}]}}", "key 'target'"),
    ],
)
def test_a_faulty_entry_gives_one_error_that_names_it(mod, text, message):
    error = mod.error("\n" + text)
    assert error.startswith("line 2: ") and message in error


def test_a_broken_reference_is_placed_on_its_own_line(mod):
    errors = mod.errors("creatures:\n  a:\n    like: ogre\n    hp: 0\n    weapons:\n    - club\n    - clob\n")
    assert [error.split(": ")[:2] for error in errors] == [
        ["line 4", "creatures.a.hp"],
        ["line 7", "creatures.a.weapons"],
    ]


@pytest.mark.parametrize("text", ["items: {tea: {heal: 1}}", "rulings: {draw_cost: 1}"])
def test_two_files_of_one_mod_may_not_define_the_same_thing(mod, text):
    first = mod.write(text, "a.yaml")
    mod.write(text, "b.yaml")
    assert mod.error().endswith(f"given twice in this mod; the first is in {first}, line 1")


@pytest.mark.parametrize(
    "gear",
    [
        b"weapons: {flail: {power: lots}}",
        b"weapons: {flail: {power: 3}",
        b"weapon: {flail: {power: 3}}",
        b"weapons: [flail]",
        "# Épée\n".encode() + b"weapons: {flail: {name: Fl\xe9au}}",
    ],
)
def test_one_slip_brings_no_errors_in_what_depends_on_it(mod, gear):
    path = mod.write(gear, "gear.yaml")
    mod.write("creatures: {a: {like: soldier, weapons: [flail]}}\nweapons: {great_flail: {like: flail}}")
    assert [problem.file for problem in check_data([mod.folder])] == [path]


def test_an_unreadable_file_hides_no_unrelated_error(mod):
    mod.write("weapons: {flail: {", "gear.yaml")
    assert "unknown weapon 'swrod'" in mod.errors("creatures: {a: {like: soldier, weapons: [swrod]}}")[1]


def test_a_checked_file_may_use_the_data_folders_and_is_reported_once(mod, later_mod):
    mod.write("weapons: {flail: {power: 3}}")
    file = later_mod.write("creatures: {a: {like: soldier, weapons: [flail], hp: 0}}")
    assert len(check_data([file])) == 2
    assert len(check_data([file], [mod.folder, later_mod.folder])) == 1


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "creatures: {a: {like: soldier, arts: [volley]}}",
            "'volley' goes with shooting, and the creature has no",
        ),
        (
            "creatures: {a: {like: soldier, mp: 0, arts: [shove]}}",
            "'shove' costs 1 MP, but the creature has only 0",
        ),
        (
            "creatures: {a: {like: mage, ratings: {magic: 1}, arts: [lightning]}}",
            "a magic rating of 2 or more",
        ),
        ("creatures: {a: {like: mage, ratings: {melee: 0}}}", "'staff' needs a melee rating"),
        ("creatures: {a: {like: soldier, wears: [mail, mail]}}", "'mail' is listed twice"),
        ("arts: {a: {like: shove, attributes: [atack]}}", "did you mean 'attack'?"),
        ("arts: {a: {attributes: [attack]}}", "it does nothing"),
        ("arts: {a: {like: lightning, range: 3}}", "a line reaches as far as its size"),
        ("arts: {a: {like: shove, projectile: true}}", "means nothing without 'spell: true'"),
        ("arts: {a: {like: brace, attributes: [evade]}}", "without the attribute 'guard'"),
        ("arts: {a: {like: shove, attributes: [guard]}}", "this art is only for reactions"),
        ("arts: {a: {like: gust, targets: ally}}", "'push' does nothing without 'targets: enemy'"),
        ("arts: {a: {like: shove, effects: [{effect: pass_occupied}]}}", "without 'targets: self'"),
        ("weapons: {a: {multiplier: 2}}", "its attacks do nothing"),
        ("items: {a: {}}", "it does nothing"),
        ("terrain: {a: {crossed_by: [flier]}}", "means nothing without 'blocks: true'"),
        ("items:\n  a:\n    heal: 1\n    name: Tonic #2", "YAML takes '#2' for a comment"),
    ],
)
def test_what_loads_but_cannot_be_meant_gets_a_warning(mod, text, message):
    (warning,) = mod.warnings(text)
    assert message in warning and warning.startswith("line ")


def test_an_empty_data_file_gets_a_warning(mod):
    (warning,) = mod.warnings("# later\n")
    assert "the file is empty, so it changes nothing" in warning


def test_a_data_file_that_notepad_named_txt_gets_a_warning(mod):
    mod.write("items: {}", "mod.yaml.txt")
    assert mod.warnings() == [": not loaded: take .txt off its name"]


@pytest.mark.parametrize(("name", "encoding"), [("Fléau", "cp1252"), ("Рыцарь", "cp1251")])
def test_a_mod_in_an_older_encoding_loads_and_warns_of_the_guess(mod, caplog, name, encoding):
    data = f"creatures:\n  knight:\n    like: soldier\n    name: {name}\n".encode(encoding)
    assert mod.load(data).creatures["knight"].name == name
    assert "is only a guess" in caplog.text
    (warning,) = mod.warnings(data)
    assert warning.startswith(f"line 4: 'name: {name}' is only a guess, read as {encoding.upper()}; save")


def test_a_guess_that_may_be_wrong_shows_the_text_as_it_was_read(mod):
    data = "creatures:\n  knight:\n    like: soldier\n    name: Łucznik\n".encode("cp1250")
    name = mod.load(data).creatures["knight"].name
    assert f"'name: {name}' is only a guess" in mod.warnings(data)[0]


@pytest.mark.parametrize("name", ["剣", "騎士"])
def test_a_few_kanji_in_shift_jis_are_not_taken_for_western_text(mod, name):
    data = f"creatures:\n  knight:\n    like: soldier\n    name: {name}\n".encode("cp932")
    assert "line 4: 'name: \ufffd' is not UTF-8 text" in mod.error(data)
