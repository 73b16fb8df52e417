"""The commands that begin, interrupt and end a game."""

from dataclasses import replace

from voice_host.catalog import GAMES, title
from voice_host.conversation import joining, record, rematch, turns
from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.effects import GiveUpGame
from voice_host.conversation.evening import NO_LAST_ROUND
from voice_host.conversation.flow import Said, YesNo
from voice_host.conversation.outcome import Line, Outcome, accepted, refused
from voice_host.conversation.scenes import choosing
from voice_host.conversation.state import Draft, Phase
from voice_host.engine import Event, Move, Refusal, Word
from voice_host.engine.game import PLAY_ON

_END = Word("end-game")
_GOING_ON = accepted(Event("going-on")).then(on.Continue())


class PlayGame(Move, kind="play-game"):
    game: str


class GiveUp(YesNo, name="give-up"):
    """Only a yes ends a running game, never a repeated wish."""

    wish: Said

    def question(self, context: Context) -> Event:
        return Event("really-end" if self.wish == _END else "really-new")

    def yes(self, context: Context) -> Outcome:
        return _instead(context, self.wish).doing(GiveUpGame(context.on_table.id))


class ScoreNow(YesNo, name="score-now"):
    def question(self, context: Context) -> Event:
        return Event(f"{context.on_table.game.id}-ask-ending")

    def yes(self, context: Context) -> Outcome:
        match = context.on_table
        return turns.play(context, [*filter(None, [match.game.ending(match.state)])])

    def no(self, context: Context) -> Outcome:
        return GiveUp(_END).asked()


def leave_game(context: Context, wish: Move) -> Outcome:
    """For another game, the same one afresh, or none."""
    if not context.running:
        return _instead(context, wish)
    scores = wish == _END and context.on_table.game.ending(context.on_table.state)
    return (ScoreNow() if scores else GiveUp(wish)).asked()


def _instead(context: Context, wish: Move) -> Outcome:
    match wish.kind:
        case "end-game":
            return accepted(Event("goodbye")).then(on.PackUp())
        case "new-game":
            return accepted().then(on.SetUp(Draft()))
        case PlayGame.kind:
            return choosing.choose(context, GAMES[str(wish.slots["game"])])
    return rematch.begin(context) if context.match else lets_play(context)


def go_on(context: Context) -> Outcome:
    if context.old_game_waits:
        return old_game(context)
    return _GOING_ON.after(NO_LAST_ROUND) if context.phase is Phase.PLAYING else _GOING_ON


def old_game(context: Context) -> Outcome:
    """The latest unfinished game besides the one on the table, and best one not given up."""
    family, now = context.family, context.match and context.match.id
    for past in sorted(family.unfinished(), key=lambda each: each.given_up):
        if past.id != now and (old := family.match(past.id)):
            resumed = Event("resumed", phrase=title(old.game, context.lang))
            return accepted(resumed).then(on.TakeUp(old))
    return refused(Refusal("no-old-game"))


def play_on(context: Context) -> Outcome:
    return turns.play(context, [PLAY_ON])


def greeting(context: Context) -> list[Event | Line]:
    """Hello, and for a family that has played before, how its last finished game went."""
    last = None if context.settings.talk == "brief" else record.last_game(context)
    return [Event("hello-again"), last] if last else [Event("hello")]


def lets_play(context: Context) -> Outcome:
    if context.running:
        return _GOING_ON
    hello = greeting(context) if context.phase in (Phase.IDLE, Phase.ASLEEP) else ()
    return accepted(*hello).then(on.SetUp(context.draft or Draft()))


def someone_joins(context: Context) -> Outcome:
    return joining.WhoJoins().asked() if joining.is_open(context) else lets_play(context)


def wake(context: Context) -> Outcome:
    if not context.running:
        return lets_play(context)
    resumed = Event("resumed", phrase=title(context.on_table.game, context.lang))
    hello = resumed if context.phase is Phase.ASLEEP else Event("here-i-am")
    return accepted(hello).then(on.Continue())


def what_can_we_play(context: Context) -> Outcome:
    if context.running:
        games = choosing.advice(len(context.on_table.children), None, context.lang)
        return replace(accepted(*games), lang=context.lang)
    draft = context.draft or Draft()
    children = len(draft.players) if draft.complete else None
    return accepted().then(on.Advise(replace(draft, game=None, regulars=(), children=children)))
