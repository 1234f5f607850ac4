"""The sounds, speech and animations that go with what has just happened."""

from collections.abc import Sequence

from scanner.core.events import Roll, Round, Win
from scanner.games.stop_thief.rules import events
from scanner.games.stop_thief.ui import faces, home, pages, phrases, recap, scenes
from scanner.games.stop_thief.ui.phrases import Hunt, among
from scanner.ui import notices
from scanner.ui.screen import Cue, Frame, Frames, Headline, Scene, Screen
from scanner.ui.translation import sentences, spelt

VERDICT_MS = 3500
POSTER_MS = 5000
NEWS_MS = 2500
BLINK_MS = 150
FLASHES, FLASH_MS = 4, 400
"""The suspense lasts as long as the siren."""
_ENDINGS = (events.Arrest, events.GotAway)


def frames(context: Hunt) -> Frames:
    last, view = context.last, context.view
    if among(last, Round):
        return _opening(context)
    if arrests := among(last, events.Arrest):
        frames = (*suspense(context, arrests[0]), *_arrest(context, arrests[0]))
    elif view.thief and among(last, events.GotAway):
        clues = among(last, events.Clue)
        frames = (*recap.clue_frames(context, clues, phrases.thief(context)), *_got_away(context))
    elif among(last, events.Clue):
        frames = _clue(context)
    elif among(last, events.GotAway):
        frames = _got_away(context)
    elif among(last, events.Waiting):
        frames = _waiting(context)
    else:
        frames = _news(context)
    if among(last, Win):
        return (*frames, _victory(context))
    ended = view.phase != "chase" and any(isinstance(e, _ENDINGS) for e in last)
    return (*frames, *recap.route(context)) if ended else frames


def replay(context: Hunt) -> Frames:
    view = context.view
    if view.winner is not None:
        return (_victory(context),)
    if arrests := among(context.last, events.Arrest):
        return _arrest(context, arrests[0])
    if view.phase == "away":
        return _got_away(context)
    if not view.clues:
        return _waiting(context)
    if view.waiting or view.phase != "chase" or (view.reward is None and view.options.bank):
        return recap.clue_frames(context, view.clues[-1:], context.tr("stop-thief.menu.replay"))
    return _clue(context)


def _opening(context: Hunt) -> Frames:
    tr, view = context.tr, context.view
    clue, starts = view.clues[0], tr("stop-thief.starts", player=view.current)
    said = [tr("common.round", number=view.round), phrases.area(context, clue.area, spoken=True)]
    if view.round == 1:
        said += [phrases.goal(context), phrases.record(context)]
    alarm = home.opening(context, scenes.clue(context, clue))
    if view.thief:
        cue = Cue(("alarm",), sentences(*said, *phrases.heist_lines(context, spoken=True), starts))
        told = _reading(said[0], phrases.heist_lines(context), "thief", POSTER_MS)
        return (Frame(alarm, cue, VERDICT_MS), *told)
    if lines := pages.poster_lines(context):
        cue = Cue(("alarm",), sentences(*said, tr("stop-thief.wanted"), *lines, starts))
        posters = _reading(tr("stop-thief.wanted"), lines, faces.at_large(view), POSTER_MS)
        return (Frame(alarm, cue, VERDICT_MS), *posters)
    if view.options.play == "versus":
        said.append(tr("stop-thief.ask.reward" if view.options.typed else "stop-thief.turn-card"))
    cue = Cue(("alarm",), sentences(*said, starts))
    return (Frame(alarm, cue, VERDICT_MS),) if view.options.typed else (Frame(cue=cue),)


def _clue(context: Hunt) -> Frames:
    tr, view = context.tr, context.view
    clue, reminding = view.clues[-1], not context.replayed
    skipped = [phrases.describe(context, skip) for skip in among(context.last, events.Skipped)]
    said = [phrases.area(context, clue.area, spoken=True)]
    if reminding:
        said += [phrases.price_of_crimes(context), *skipped]
    if view.waiting:
        said.append(tr("stop-thief.human.waiting"))
    elif view.winner is None:
        whose = "stop-thief.log.turn" if view.under_way else "stop-thief.starts"
        said.append(tr(whose, player=view.current))
        said.append(tr("stop-thief.move", count=view.throw) if view.faces else "")
        said.append(phrases.double(context))
    rolled = reminding and among(context.last, Roll)
    cue = Cue((clue.sound, "dice") if rolled else (clue.sound,), sentences(*said))
    if reminding and (skipped or view.winner):
        line = skipped[-1] if skipped else phrases.hauls(context)
        screen = scenes.titled(context, scenes.clue(context, clue, line, view.faces))
        return (Frame(screen, cue, VERDICT_MS),)
    if view.clues[-2:] == (clue, clue):  # It blinks, or a deaf player would see nothing happen.
        return (Frame(scenes.titled(context, Scene(())), cue, BLINK_MS),)
    return (Frame(cue=cue),)


def suspense(context: Hunt, arrest: events.Arrest) -> Frames:
    """The siren and a flashing light, before any verdict."""
    return tuple(
        Frame(
            scenes.suspense(context, arrest.space, arrest.player, flash),
            Cue(() if flash else ("siren",)),
            FLASH_MS,
            suspense=True,
        )
        for flash in range(FLASHES)
    )


def _arrest(context: Hunt, arrest: events.Arrest) -> Frames:
    tr, result = context.tr, arrest.result
    word = tr(f"stop-thief.result.{result}")
    said = [spelt(arrest.space), word]
    picture = {"missed": "false-arrest", "caught": "handcuffs", "escaped": "escape"}[result]
    sounds = ("siren", picture) if context.replayed and result != "missed" else (picture,)
    body = scenes.verdict(picture, word, arrest.space, "")
    if result == "caught":
        body = scenes.behind_bars(faces.at_large(context.view), word, arrest.space)
    screen = scenes.titled(context, body, player=arrest.player)
    if result == "missed":
        cue = Cue(sounds, sentences(*said, *phrases.price_of_a_miss(context, arrest.player)))
        return (Frame(screen, cue, VERDICT_MS) if context.view.winner else Frame(cue=cue),)
    if result == "escaped":
        clues = among(context.last, events.Clue)
        run = recap.clue_frames(context, clues, tr("stop-thief.running"))
        after = phrases.price_of_crimes(context) if clues else tr("stop-thief.human.waiting")
        reminder = (Frame(cue=Cue(speech=after)),) if after else ()
        return (Frame(screen, Cue(sounds, sentences(*said)), VERDICT_MS + 2500), *run, *reminder)
    if context.replayed or context.view.winner:
        return (Frame(screen, Cue(sounds, sentences(*said)), VERDICT_MS + 2500),)
    twist = _twist(context)
    if arrest.player not in context.view.options.robot_seats or not context.view.cash:
        said.append(tr.player(arrest.player))
    cue = Cue(sounds, sentences(*said, *phrases.prize(context), *twist))
    return (Frame(screen, cue, VERDICT_MS), *_reading(word, twist, "card", POSTER_MS))


def _twist(context: Hunt) -> list[str]:
    """What the captured thief's card does."""
    card = context.view.card
    if card is None or card.effect not in ("take", "give", "collect", "table", "tunnel"):
        return []
    moved = [cash for cash in among(context.last, events.Cash) if cash.why == "card"]
    return [phrases.card_effect(context.tr, card), *(phrases.describe(context, c) for c in moved)]


def _got_away(context: Hunt) -> Frames:
    word, space = context.tr("stop-thief.result.away"), context.view.route[-1][0]
    line = phrases.got_away(context)
    screen = home.opening(context, scenes.verdict("escape", word, space, line))
    cue = Cue(("escape",), sentences(word, spelt(space), line))
    return (Frame(screen, cue, NEWS_MS),)


def _waiting(context: Hunt) -> Frames:
    skipped = [phrases.describe(context, skip) for skip in among(context.last, events.Skipped)]
    if context.view.thief and not context.view.clues:
        how = context.tr("stop-thief-pawns.heist.how") if context.view.round == 1 else ""
        skipped = [phrases.thief(context), how]
    return (Frame(cue=Cue(("pip",), sentences(*skipped, context.tr("stop-thief.human.waiting")))),)


def _news(context: Hunt) -> Frames:
    """A payment, a correction, or the table's word on whose turn it is."""
    happened = [event for event in context.last if not isinstance(event, Win)]
    lines = [phrases.describe(context, event) for event in happened]
    if turns := among(context.last, events.Turn):
        player = turns[0].player
        screen = Screen(Headline(lines[0], f"player-{player}-big"))
        return (Frame(screen, Cue((f"turn-{player}",), lines[0]), NEWS_MS),)
    pages = _reading(context.tr("stop-thief.bank.title"), lines, "cash", NEWS_MS)
    if not pages:
        return ()
    return (Frame(pages[0].screen, Cue(("cash",), sentences(*lines)), NEWS_MS), *pages[1:])


def _reading(title: str, lines: Sequence[str], picture: str, ms: int) -> Frames:
    if not lines:
        return ()
    return tuple(Frame(screen, ms=ms) for screen in notices.pages(title, lines, picture))


def _victory(context: Hunt) -> Frame:
    winner = context.view.winner
    said = (phrases.winner(context.tr, winner), phrases.hauls(context), phrases.record(context))
    return Frame(cue=Cue(("defeat" if winner == "thieves" else "fanfare",), sentences(*said)))
