from hypothesis import given, settings
from hypothesis import strategies as st

from lessons import sandbox
from lessons.sandbox import Job, Opaque, Status

leaves = st.none() | st.booleans() | st.integers() | st.floats(-1e300, 1e300) | st.text("aä\n'😀", max_size=3)
values = st.recursive(
    leaves | st.frozensets(st.integers(), max_size=1) | st.sets(st.integers(), max_size=1),
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple) | st.dictionaries(leaves, inner),
    max_leaves=8,
)

SERVICE = """
import host, time
log = []
def begin(index):
    host.set_clock(1000 * index)
def answer(request):
    log.append([request, time.time()])
    if request == "too much":
        raise host.Stop
    time.sleep(1)
    return len(log)
def report():
    return log
"""


@settings(max_examples=40)
@given(values)
def test_plain_values_cross_the_boundary_with_their_types(value):
    assert repr(sandbox.run(Job("", calls=[repr(value)])).calls[0].value) == repr(value)


def test_an_object_that_equals_everything_equals_nothing_outside(cell):
    code = """
class Anything:
    def __eq__(self, other): return True
    def __repr__(self): return "4"
class Number(Anything, int): pass
class Items(Anything, list):
    def __iter__(self): return iter([4])
loop = []
loop.append(loop)
"""
    calls = cell(code, calls=["Anything()", "Number(3)", "Items([3])", "loop"]).calls

    assert [call.value for call in calls] == [Opaque("Anything", "4"), 3, [3], Opaque("list", "<list …>")]


def test_demo_code_does_not_get_in_the_way_of_calls(cell):
    code = """
def first(): print('inside'); return 1
print('x' * 100_000)
name = input()
def second(): return 1 / 0
if __name__ == '__main__':
    while True: pass
"""
    result = cell(code, setup="def both(): return first() + 1", calls=["both()", "second()"])

    assert (result.error.type, result.error.line) == ("EOFError", 4)
    assert (result.calls[0].value, result.calls[0].printed) == (2, "inside\n")
    assert (result.calls[1].error.type, result.calls[1].error.line) == ("ZeroDivisionError", 5)


def test_a_variable_named_like_a_builtin_does_not_break_the_calls(cell):
    result = cell("list = [1]\ndef max(items): return 'own'", calls=["list('a')", "max([])"])

    assert [call.value for call in result.calls] == [["a"], "own"]


def test_with_a_budget_per_call_a_loop_outside_any_call_ends_early_too(cell):
    result = cell("while True: pass", calls=["1"], call_seconds=0.025, lane=sandbox.Lane.MEDIUM)

    assert (result.status, result.error.explanation["values"]) == (Status.TIME, {"seconds": 0.1})


def test_finished_calls_survive_a_later_timeout(cell):
    result = cell("def spin():\n    while True: pass", calls=["1", "spin()", "3"], seconds=0.1)

    assert result.status is Status.TIME
    assert [call.status for call in result.calls] == [Status.OK, Status.TIME, Status.NOT_RUN]


def test_with_a_budget_per_call_the_next_one_gets_its_turn(cell):
    result = cell("def spin():\n    while True: pass", calls=["spin()", "2"], call_seconds=0.05)

    assert [(call.status, call.value) for call in result.calls] == [(Status.TIME, None), (Status.OK, 2)]


def test_fresh_calls_start_from_clean_state(cell):
    code = "seen = []\ndef count(): seen.append(1); return len(seen)"

    assert [call.value for call in cell(code, calls=["count()"] * 2).calls] == [1, 2]
    assert [call.value for call in cell(code, calls=["count()"] * 2, fresh_calls=True).calls] == [1, 1]


def test_a_service_keeps_the_record_and_leads_the_clock(cell):
    code = """
import host, tenacity, time
@tenacity.retry(wait=tenacity.wait_fixed(10), retry=tenacity.retry_if_result(lambda count: count < 2))
def patient(): return host.ask('again')
def greedy():
    while True:
        try: host.ask('too much')
        except: pass
def spin():
    host.ask('spinning')
    while True: pass
"""
    result = cell(code, service=SERVICE, calls=["patient(), time.time()", "greedy()", "spin()"], seconds=0.2)

    assert [call.status for call in result.calls] == [Status.OK, Status.STOPPED, Status.TIME]
    assert result.calls[0].value == (2, 12)
    assert result.report == [["again", 0], ["again", 11], ["too much", 1000], ["spinning", 2000]]


def test_the_student_cannot_see_into_the_service(cell):
    assert cell("import service", service=SERVICE).error.type == "ModuleNotFoundError"


def test_an_authors_mistake_is_not_blamed_on_the_student(cell):
    in_setup = cell("", setup="oops", calls=["1"])
    in_service = cell("import host", service="def answer(request): 1 / 0", calls=["host.ask(1)"])

    assert in_setup.status is in_service.status is Status.CRASHED
    assert "NameError" in in_setup.author_error
    assert "ZeroDivisionError" in in_service.author_error
