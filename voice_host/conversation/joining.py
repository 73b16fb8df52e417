"""Taking a seat once a game has begun: a newcomer, a child who is back, or the referee."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from voice_host.conversation import animals, house_rules, own_seat, turns
from voice_host.conversation import triggers as on
from voice_host.conversation.context import Context
from voice_host.conversation.effects import Remember
from voice_host.conversation.flow import Answers, Flow
from voice_host.conversation.outcome import Line, Outcome, accepted, refused
from voice_host.conversation.scenes import naming, seating
from voice_host.conversation.state import Phase
from voice_host.engine import Event, Move, Refusal, answers
from voice_host.engine.game import TABLE_IS_FULL, TOO_LATE, ComeBack, Join
from voice_host.errors import UsageError
from voice_host.games.components import things
from voice_host.language.carriers import Frame, carrier_words
from voice_host.language.grammar import grammar
from voice_host.language.names import check_name, first_names
from voice_host.language.text import bare, exact_key, spaced
from voice_host.phrases import Heard, Verdict
from voice_host.understanding import names
from voice_host.understanding.intents import Act, Offer, Reading, framed

_AT_THE_TABLE = (Phase.PLAYING, Phase.GUIDING, Phase.PAUSED, Phase.DOZING, Phase.FINISHED)
_MOST_WORDS_IN_A_NAME = 4
_ANYONE = "xxx"
_AS_ANIMALS = tuple(map(seating.AsAnimal, things.ANIMALS.values))
_LONGEST_LINE = 120


class Joins(Move, kind="joins"):
    """`player` counts through the names on offer."""

    player: int


def is_open(context: Context) -> bool:
    return context.beneath.phase in _AT_THE_TABLE


def _family(context: Context) -> tuple[str, ...]:
    match = context.on_table
    known = (*match.players, *context.settings.players, *context.family.acquaintances())
    return names.distinct(own_seat.children_among(known))


def _names(context: Context) -> tuple[str, ...]:
    return names.distinct((*_family(context), *first_names(context.lang)))


def offers(context: Context, lang: str) -> Iterator[Offer]:
    """A stranger's name is listened for in one wording only, to keep the vocabulary small."""
    if not is_open(context):
        return
    said, known = context.heard_as(_names(context)), len(_family(context))
    moves = [Joins(index) for index in range(len(said))]
    yield Offer(Act.COMMAND, moves[:known], lang, names=said, frames=framed(Frame.REQUEST))
    yield Offer(Act.COMMAND, moves[known:], lang, names=said, only_usual=True)


class WhoJoins(Flow, name="who-joins"):
    def names(self, context: Context) -> tuple[str, ...]:
        known = names.distinct((*_names(context), *names.of_animals(context.lang)))
        return names.without(known, context.on_table.named(context.on_table.state.present))

    def answers(self, context: Context) -> Answers:
        joins: Answers = {
            seating.Name(at): partial(join, n) for at, n in enumerate(self.names(context))
        }
        return {**joins, answers.NO: lambda _: accepted(Event("never-mind"))}

    def unlisted(self, context: Context) -> Answers:
        return {m: partial(join, names.of_animal(m.animal, context.lang)) for m in _AS_ANIMALS}


class JoinsAs(naming.SaidBack, name="joins-as"):
    def yes(self, context: Context) -> Outcome:
        [name], *_ = self.guesses
        new = not (self.typed or name in _names(context))
        return join(name, context).doing(*[Remember(("players", name), {})] * new)

    def none_right(self, context: Context) -> Outcome:
        return WhoJoins().asked()


def asks_who(context: Context) -> bool:
    return isinstance(context.flow, WhoJoins)


def by_name(context: Context, said: Joins) -> Outcome:
    return join(_names(context)[said.player], context)


def new_name(context: Context, heard: Heard, reading: Reading | None) -> Outcome | None:
    """The answer to "who joins?" may be a name that is on no list. It is said back first."""
    if not (asks_who(context) and heard.name and heard.name.lead > naming.SAME_SOUNDS):
        return None
    move, free = reading.intent.move if reading else None, WhoJoins().names(context)
    listed = [free[move.player]] if isinstance(move, seating.Name) else []
    sure = reading is not None and heard.verdict is Verdict.ACCEPT
    if sure and set(listed) <= set(_family(context)):
        return None
    return JoinsAs(naming.guesses(heard.name, listed)).asked(Verdict.ASK)


def typed(context: Context, text: str) -> Outcome | None:
    """Any name will do in a typed line. One that reads like talk is confirmed."""
    if not is_open(context) or len(text) > _LONGEST_LINE:
        return None
    asked = asks_who(context)
    found = (name for lang in sorted(context.languages) for name in _names_in(text, lang))
    try:
        name = check_name(next(found, names.introduced(text, context.lang) if asked else ""))
    except UsageError:
        return None
    if exact_key(name) in map(exact_key, _names(context)) or all(
        names.is_like_a_name(name, lang) for lang in context.languages
    ):
        return join(name, context.beneath).after(on.Dismiss())
    if any(names.is_a_pronoun(name, lang) for lang in context.languages):
        return None
    if not (asked or name.istitle()) or "?" in text:
        return None
    return JoinsAs(((name,),), typed=True).asked(Verdict.ASK)


def _names_in(text: str, lang: str) -> Iterator[str]:
    """The words that stand where a wording has the name, the fewest first."""
    fillers = carrier_words(lang, Frame.ANY)
    wordings = {_key(each) for each in grammar(lang, "commands").phrases(Joins(0), ((_ANYONE,),))}
    said = text.split()
    for length in range(1, _MOST_WORDS_IN_A_NAME + 1):
        for at in range(len(said) - length + 1):
            rest = spaced(" ".join([*said[:at], _ANYONE, *said[at + length :]]))
            words = rest.replace(",", "").split()
            while _key(" ".join(words)) not in wordings and fillers & {words[0], words[-1]}:
                words.pop(0 if words[0] in fillers else -1)
            if _key(" ".join(words)) in wordings:
                yield " ".join(said[at : at + length]).strip(",.!?")


def _key(text: str) -> str:
    return bare(exact_key(text))


def join(name: str, context: Context) -> Outcome:
    match = context.on_table
    name = next((each for each in _names(context) if exact_key(each) == exact_key(name)), name)
    seats = {exact_key(each): seat for seat, each in enumerate(match.players)}
    seat = seats.get(exact_key(name))
    if seat is not None and seat in match.state.present:
        return accepted(Event("already-playing", player=seat), asks=context.running)
    if not own_seat.children_among([name]):
        return refused(Refusal("name-taken"))
    arrival = Join(len(seats)) if seat is None else ComeBack(seat)
    if not isinstance(outcome := take_seat(context, name, arrival), Refusal):
        return outcome.then(on.Note(waiting_list=names.without(context.waiting_list, [name])))
    if not match.over and outcome not in (TABLE_IS_FULL, TOO_LATE):
        return refused(outcome)
    waiting = names.distinct((*context.waiting_list, name))
    promise = [on.Note(waiting_list=waiting, undoable="waiting-list")] * (
        waiting != context.waiting_list
    )
    reason = [] if match.over or outcome.reason is None else [outcome.reason]
    return accepted(*reason, Line(Event("promised", player=0), names=(name,))).then(*promise)


def take_seat(context: Context, name: str, arrival: Join | ComeBack) -> Outcome | Refusal:
    """A newcomer brings their own house rules along."""
    match, before = context.on_table, context.on_table.state
    if isinstance(step := match.game.apply(before, arrival), Refusal):
        return step
    players = (*match.players, name)[: step.state.seats]
    own = house_rules.of(match.game, players, context.settings)
    rules = [
        rule
        for rule in match.game.rule_moves(step.state)
        if rule.player == before.seats and own.get(rule.option.key(rule.player)) == rule.value
    ]
    seated, _ = replace(match, names=players).play([arrival, *rules])
    mine = animals.mine(replace(context, match=seated)) * (arrival.player == step.state.referee)
    return turns.go_on(context, seated, [*step.events, *mine], context.held)
