import re

import pytest

from scanner.storage.documents import Documents
from scanner.storage.edits import OURS, Edit, EditStore, edited_files
from scanner.storage.memory import MemoryStore

MENDED = Edit("as sold", "mended", ("1",))


class Store(MemoryStore):
    """Its spare is renewed as the disk's is."""

    def put(self, documents, *, checkpoint=False):
        super().put(documents)
        if checkpoint:
            self.spare = self.load()

    def set_aside(self, names):
        return {name: self.spare[name] for name in names}


@pytest.fixture
def store():
    documents = Documents(store := Store())
    edits = EditStore(documents, pytest.fail)
    edits.keep("board", OURS, MENDED)
    edits.keep("board", "reset", Edit("their own"))
    edits.keep_draft("board", OURS, [1, 2])
    documents.flush()
    return store


def test_edits_and_drafts_outlive_a_restart(store):
    edits = EditStore(Documents(store), pytest.fail)
    assert edits.edits("board") == {"built-in": MENDED, "reset": Edit("their own", "", ())}
    assert (edits.draft("board", OURS), edits.edits("cards")) == (b"[1,2]", {})
    assert edited_files(store.load(), "board") == {OURS: "mended"}


def test_edits_that_cannot_be_read_come_from_the_spare_and_are_told_once(store):
    store.put({"edits/board": b"["})
    faults = []
    edits = EditStore(Documents(store), faults.append)
    assert edits.edits("board")[OURS] == edits.edits("board")[OURS] == MENDED
    assert [(fault.part, fault.problem) for fault in faults] == [("saves", "damaged")]
    assert re.match(r"edits/board: \w", faults[0].cause)


def test_edits_that_the_spare_cannot_give_either_are_none(store):
    store.put({"edits/board": b"["}, checkpoint=True)
    assert EditStore(Documents(store), lambda fault: None).edits("board") == {}
