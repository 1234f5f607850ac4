"""The events that all games share, as the protocol sends them and saves keep them."""

import msgspec
import pytest

from scanner.core.events import Notice, Refusal, Roll, Round, Undone, Win


@pytest.mark.parametrize(
    ("event", "sent"),
    [
        (Round(2), b'{"type":"round","number":2,"area":null}'),
        (Roll((3, "star"), 1), b'{"type":"roll","faces":[3,"star"],"player":1}'),
        (Win(2), b'{"type":"win","player":2}'),
        (Win(team="thieves"), b'{"type":"win","team":"thieves"}'),
        (Undone(), b'{"type":"undo"}'),
        (Refusal("no-tip"), b'{"type":"refused","reason":"no-tip"}'),
        (Notice("keys", "stuck"), b'{"type":"notice","part":"keys","problem":"stuck"}'),
    ],
)
def test_an_event_is_spelt_as_it_was_released(event, sent):
    assert msgspec.json.encode(event) == sent
