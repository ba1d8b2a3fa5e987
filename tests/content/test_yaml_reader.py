from typing import Literal

import pytest
import yaml
from pydantic import BaseModel, Field

from game.content.yaml import tree
from game.content.yaml.reader import read_yaml
from game.problems import BadInput

WORDS = dict[str, str]


class Sample(BaseModel):
    name: str = ""
    count: int = Field(0, ge=0, le=99)
    scale: float | None = None
    loud: bool = False
    order: Literal["ap", "side_phases"] = "ap"
    squares: list[tuple[int, int]] = []
    rows: list[str] | None = None
    parts: dict[str, "Sample"] = {}


@pytest.fixture(params=["libyaml", "pure Python"], autouse=True)
def either_parser(request, monkeypatch):
    if request.param == "pure Python":
        monkeypatch.setattr(tree, "_PARSER", yaml.SafeLoader)


@pytest.fixture
def read(mod):
    return lambda content, kind=Sample: read_yaml(mod.write(content), kind)


@pytest.fixture
def refusal(read):
    def refusal(content, kind=Sample):
        with pytest.raises(BadInput) as error:
            read(content, kind)
        assert all(problem.file.name == "mod.yaml" for problem in error.value.problems)
        return "\n".join(f"{problem.place}: {problem.cause}" for problem in error.value.problems)

    return refusal


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp932"]
)
def test_a_file_reads_the_same_however_it_was_saved(read, encoding, ending):
    text = "# 表の設定\nname: ソードの鬼\ncount: 3\n".replace("\n", ending)
    assert read(text.encode(encoding)) == Sample(name="ソードの鬼", count=3)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Épée", "cp1252"), ("Wächter’s", "cp1252"), ("Меч", "cp1251"), ("おに", "euc-jp"), ("鬼", "cp932")],
)
def test_an_encoding_that_cannot_be_told_for_sure_is_refused(refusal, name, encoding):
    message = refusal(f"count: 3\nname: {name}\n".encode(encoding))
    assert message.startswith("line 2: 'name: ") and message.endswith("with the encoding UTF-8")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("é", "utf-8"),
        ("Café", "utf-8"),
        ("Я", "utf-8"),
        ("ア", "cp932"),
        ("ｺﾞﾌﾞﾘﾝの", "cp932"),
        ("鬼", "utf-16"),
    ],
)
def test_a_very_short_file_is_not_misread(read, name, encoding):
    assert read(f"name: {name}".encode(encoding)).name == name


def test_one_stray_byte_does_not_turn_utf8_into_shift_jis(refusal):
    assert refusal("name: っあ\n".encode() + b"# \x82\xa0\n").startswith("line 2")


@pytest.mark.parametrize("text", ["No", "1e3", "012", "null", "~", "1:30", "2024-01-02", "0x1F", "1.10", "="])
def test_text_stays_text_whatever_it_looks_like(read, text):
    assert read(f"name: {text}").name == text
    assert read(f"{text}: {text}", WORDS) == {text: text}


def test_the_keys_of_a_dict_keep_their_spelling(read):
    assert read("Rule.D4: a\nrule.d4: b\nEnd turn: ' c '", WORDS) == {
        "Rule.D4": "a",
        "rule.d4": "b",
        "End turn": " c ",
    }


@pytest.mark.parametrize("text", ["12", "'12'", '" 12 "', "012", "+12", "12.0", "１２", "!!int 12"])
def test_a_number_may_be_written_in_any_plain_way(read, text):
    assert read(f"count: {text}").count == 12


def test_keys_may_be_numbers(read, refusal):
    assert read("1: a\n'2': b", dict[int, str]) == {1: "a", 2: "b"}
    assert refusal("1: a\ntwo: b", dict[int, str]) == "line 2: two: needs a whole number, not 'two'"


def test_keys_and_keywords_ignore_case_and_how_words_are_joined(read):
    sample = read("NAME: Ann\nLoud: YES\n'order ': Side-Phases\nsquares: [['1', 2]]\nscale: null")
    assert sample == Sample(name="Ann", loud=True, order="side_phases", squares=[(1, 2)])


@pytest.mark.parametrize(
    "text", ["", "# later\n", "---\n...\n", "parts:\nsquares: #none\n", "---\ncount: 0\n---\n"]
)
def test_what_is_left_empty_is_empty(read, text):
    assert read(text) == Sample()


def test_an_empty_file_that_needs_keys_gets_one_error(refusal):
    class Story(BaseModel):
        title: str
        days: int

    assert refusal("# later\n", Story) == "line 1: the file is empty; it needs title, days"


def test_own_keys_win_over_merged_ones_and_the_first_merged_wins(read):
    parts = read("""
        parts:
          a: &a {name: A, count: 1}
          b: &b {name: B, loud: on}
          c: {COUNT: 3, <<: [*a, *b]}
          d: *a
    """).parts
    assert parts["c"] == Sample(name="A", count=3, loud=True)
    assert parts["d"] == parts["a"]


def test_every_problem_comes_at_once_in_the_order_of_the_lines(refusal):
    assert refusal("count: 100\nnmae: x\nloud: 2\norder: phases\nscale: 1,5\nsquares: 3").splitlines() == [
        "line 1: count: '100' is too large; the most is 99",
        "line 2: unknown key 'nmae'; did you mean 'name'?",
        "line 3: loud: needs true or false, not '2'",
        "line 4: order: unknown word 'phases'; did you mean 'side_phases'?",
        "line 5: scale: needs a number, as in 1.5, not '1,5'",
        "line 6: squares: needs a list, as in [a, b], not '3'",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("count: true", "line 1: count: needs a whole number, not 'true'"),
        ("count: 1.5", "line 1: count: needs a whole number, not '1.5'"),
        ("count: -1", "line 1: count: '-1' is too small; the least is 0"),
        ("count: " + "9" * 5000, "line 1: count: needs a whole number, not '999"),
        ("count:", "line 1: count: has no value"),
        ("scale: .nan", "line 1: scale: needs a number"),
        ("scale: 1e999", "line 1: scale: needs a number"),
        ("name: [a]", "line 1: name: needs text, not a list"),
        ("- a", "line 1: needs keys with values"),
        ("squares: [[1]]", "line 1: squares: the list is too short"),
        ("count: 1\nCount: 2", "line 2: 'Count' is given twice; the first is on line 1"),
        ("parts:\n\ta: {}", "line 2: 'a: {}' is indented with a tab"),
        ("parts:\n\u3000name: a", "line 2: 'name: a' is indented with a full-width space"),
        ("parts: {a: {name: Tall, and thin}}", "text with a comma needs quotes"),
        ("name: #ff0000", "line 1: name: YAML takes '#ff0000' for a comment"),
        (
            "parts: {a: {name: #ff0000}}\ncount: 1",
            "line 1: 'parts: {a: {name: #ff0000}}': YAML takes '#ff0000'",
        ),
        ("rows:\n  - +++\n  - #+#", "line 3: rows: YAML takes '#+#' for a comment"),
        ("rows: #+#", "line 1: rows: YAML takes '#+#' for a comment"),
        ("rows: [+++, #+#]\ncount: 1", "YAML takes '#+#' for a comment"),
        ("rows: [\n  +++,\n  #+#,\n  +++]", "line 3: YAML takes '#+#' for a comment"),
        ("name: 'a\ncount: 1", "line 1: 'name: 'a': a quote is not closed"),
        ("rows: [a, b\ncount: 1\nloud: no", "line 1: 'rows: [a, b': a [ or { is not closed"),
        ("name: a: b", "line 1: 'name: a: b': check the indentation"),
        ("loud: no\ncount:1\nname: a", "line 2: 'count:1': a key needs a plain colon and a plain space"),
        ("count：1\nname: a", "line 1: 'count：1': a key needs a plain colon and a plain space"),
        ('name: "C:\\mods"', "a \\ between double quotes starts a code"),
        ('name: "a\\0"', "makes a control character"),
        ("name: a\x07", "line 1: the control character U+0007"),
        ("name:\xa0a b\ncount: 1", "line 1: 'name:\xa0a b': a key needs a plain colon and a plain space"),
        ("```yaml\nname: a\n```", "line 1: '```yaml': this line is from a web page"),
        ("name: -", "line 1: 'name: -': text that starts with a sign"),
        ("name: *star", "line 1: the alias '*star' needs an anchor"),
        ("parts: &a {b: *a}", "line 1: the alias '*a' needs an anchor"),
        ("<<: 3", "line 1: '<<' needs the alias"),
        ("name: a\n---\nname: b", "line 3: a second document"),
    ],
)
def test_a_slip_is_refused_once_with_its_line_and_cause(refusal, text, message):
    (only,) = refusal(text).splitlines()
    assert message in only


def test_a_tag_runs_no_code(refusal, tmp_path):
    made = tmp_path / "made"
    assert "the tag '!!python/object/apply:os.mkdir'" in refusal(
        f"name: !!python/object/apply:os.mkdir ['{made}']"
    )
    assert not made.exists()


@pytest.mark.parametrize("form", ["[{0}, {0}, {0}, {0}, {0}]", "{{<<: [{0}, {0}, {0}, {0}, {0}]}}"])
def test_an_alias_bomb_is_refused(refusal, form):
    lines = [f"a{n}: &a{n} " + form.format(f"*a{n - 1}") for n in range(1, 15)]
    assert "limit of 200,000 values" in refusal("\n".join(["a0: &a0 {x: y}", *lines]))


def test_a_long_text_counts_for_each_of_its_aliases(refusal):
    assert "limit of 200,000 values" in refusal(f"name: &a {'x' * 100_000}\nrows: [{'*a, ' * 300}]")


@pytest.mark.parametrize("opening", ["[", "{a: ", "- "])
def test_deep_nesting_is_refused(refusal, opening):
    assert "limit of 32 levels" in refusal(opening * 100_000)


def test_nesting_by_aliases_counts_as_deep(refusal):
    lines = [f"a{n}: &a{n} [*a{n - 1}]" for n in range(1, 40)]
    assert "limit of 32 levels" in refusal("\n".join(["a0: &a0 x", *lines]))


def test_a_huge_file_is_refused(refusal):
    assert "limit of 4 MB" in refusal(b"#" * (4 * 2**20 + 1))


def test_a_flood_of_problems_is_cut_short_and_says_so(refusal):
    lines = refusal("".join(f"key{n}: 1\n" for n in range(300))).splitlines()
    assert len(lines) == 201 and "too many errors" in lines[-1]


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(BadInput, match="no such file"):
        read_yaml(tmp_path / "none.yaml", WORDS)
    with pytest.raises(BadInput, match="not a file"):
        read_yaml(tmp_path, WORDS)
