import pytest

from lessons import sandbox
from lessons.format.checks import check_source
from lessons.format.problems import SourceError
from tests.lessons.format.sources import FILES, HEAD, NOTE, OWN_NUMBERS, compiled, located


@pytest.mark.parametrize("fault", ["while n % 2 != FIRST: pass", "assert n % 2 == FIRST", "if n % 2 != FIRST: del n"])
def test_own_numbers_that_fail_for_one_student_give_way_to_the_first_seeds_and_are_not_run_again(fault, monkeypatch):
    sound = compiled(OWN_NUMBERS.replace("CODE", ""))
    parity = [int(sound.task("own", seed).values["n"]) % 2 for seed in range(8)]
    unlucky, lucky = parity.index(1 - parity[0]), parity.index(parity[0], 1)
    sheet = compiled(NOTE + OWN_NUMBERS.replace("CODE", fault.replace("FIRST", str(parity[0]))))

    assert sheet.task("own", lucky).values == sound.task("own", lucky).values != sound.task("own").values
    assert sheet.task("own", unlucky).values == sound.task("own").values
    with pytest.raises(SourceError):
        list(sheet.blocks[1].problems(unlucky))
    monkeypatch.setattr(sandbox, "run", None)
    assert [block.kind for block in sheet.blocks_for(unlucky)] == ["note", "table"]


@pytest.mark.parametrize(
    ("clean", "typed", "at", "words"),
    [
        ("CODE", "1 / 0", "1 / 0", "ZeroDivisionError"),
        ("import", "\n\nimport nothing\nimport", "import nothing", "nothing"),
        ("[[{{ n }}]]", "[[{{ m }}]]", "| {{ n }}", "no variable `m`"),
        ("{#n}", "{#n{{ n }}}", ":::{table}", "must not change"),
        ("CODE", "n = 'a' * 501", ":::{table}", "one short line"),
    ],
)
def test_the_checks_name_what_is_wrong_with_own_numbers(clean, typed, at, words):
    source = HEAD + OWN_NUMBERS.replace(clean, typed).replace("CODE", "")

    line, sentence = located(check_source(source, FILES), source)[0]

    assert line.startswith(at)
    assert words in sentence
