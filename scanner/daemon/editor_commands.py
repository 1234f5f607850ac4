"""Does what the editor of a board or deck asks."""

from scanner.core.game import BadOptions
from scanner.daemon import game_actions
from scanner.daemon.edits import EditedData
from scanner.daemon.scanner import Scanner
from scanner.ui.editing import EditRequest, KeepDraft, OpenEditor, PlayOnWith, UseEdit
from scanner.ui.page import Refuse, Reply


def run(scanner: Scanner, request: EditRequest) -> Reply:
    """Gives the moves that are to follow. Raises Refused."""
    data = EditedData(scanner)
    session = None if scanner.practice else scanner.session
    playing = session if session and not session.finished else None
    try:
        match request:
            case OpenEditor(kind, then):
                return then(data.editing(kind, playing))
            case KeepDraft(editing, draft):
                data.keep_draft(editing, draft)
            case UseEdit(editing, value):
                data.use(editing, value)
            case PlayOnWith(kind, value) if playing:
                scanner.saves.keep(playing.with_data(kind, value).followed_up(), checkpoint=True)
                game_actions.announce(scanner)
            case _:
                return Refuse("no-use-here")
    except BadOptions as error:
        cause = str(error).splitlines()[0]
        return Refuse("bad-file", scanner.tr("fault.files.failed", detail=cause))
    return ()
