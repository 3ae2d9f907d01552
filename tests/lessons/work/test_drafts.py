import pytest

from lessons.work.actions import save_draft
from lessons.work.drafts import MAX_DRAFT_LENGTH, DraftTooLong, Edit, StaleDraft
from lessons.work.policy import sitting_of


@pytest.fixture
def save(student, make_lesson):
    sitting = sitting_of(student, make_lesson())
    return lambda text, *args: save_draft(sitting, sitting.block("gruss"), Edit({"code": text}, *args))


def test_a_stale_tab_cannot_overwrite_newer_text(save):
    save("eins", 0, "tab-a", 1)
    save("zwei", 1, "tab-b", 1)

    with pytest.raises(StaleDraft) as stale:
        save("alt", 1, "tab-a", 2)

    assert stale.value.work.draft == {"code": "zwei"}


def test_a_tab_does_not_conflict_with_its_own_unanswered_save(save):
    save("ei", 0, "tab", 1)

    assert save("eins", 0, "tab", 2).draft == {"code": "eins"}


def test_a_save_that_arrives_late_does_not_undo_a_later_one(save):
    save("eins", 0, "tab", 2)

    assert save("ei", 0, "tab", 1).draft == {"code": "eins"}


def test_sending_the_same_text_again_is_no_conflict(save):
    save("eins", 0)

    assert save("eins", 0).version == 1


def test_a_draft_past_the_limit_is_refused_and_the_last_one_stays(save):
    save("eins", 0)

    with pytest.raises(DraftTooLong):
        save("x" * MAX_DRAFT_LENGTH, 1)

    assert save("eins", 1).version == 1
