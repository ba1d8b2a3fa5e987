from game.problems import BadInput, Problem, did_you_mean


def test_a_problem_names_file_place_and_cause():
    error = BadInput(Problem("a.yaml", "line 3", "no hp"), Problem("b.tmx", "", "odd", warning=True))
    assert str(error) == "a.yaml: line 3: no hp\nb.tmx: warning: odd"


def test_only_a_close_word_is_suggested():
    assert did_you_mean("Soldeir", ["soldier", "ogre"]) == "; did you mean 'soldier'?"
    assert did_you_mean("xyz", ["soldier", "ogre"]) == ""
