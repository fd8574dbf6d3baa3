"""A worker's job for a puzzle that is being played."""

from oraksil import registry
from oraksil.core.match import Match, MatchLog
from oraksil.protocol import codec
from oraksil.web.presenter import presenter_of


def explanation(log: MatchLog) -> bytes:
    """Of the latest action. The presenter gets the view alone, so it knows no solution early."""
    match = Match.restore(registry.load(log.game), log._replace(actions=log.actions[:-1]))
    events = match.act(log.actions[-1]) if log.actions else ()
    public = match.game.rules.events_for(events, None)
    return codec.encode(presenter_of(log.game).explain(public, match.view()))
