"""Taking a seat once a game has begun: a newcomer, a child who is back, or the referee."""

from collections.abc import Iterator, Sequence
from functools import partial

from voice_host.dialogue import house_rules, names, own_seat, promises, turns
from voice_host.dialogue import triggers as on
from voice_host.dialogue.context import Context, Decide, Phase
from voice_host.dialogue.intents import Act, Offer, Reading, framed
from voice_host.dialogue.outcome import Line, Outcome, accepted, refused
from voice_host.dialogue.scenes import naming, seating
from voice_host.engine import Event, Move, Refusal, answers
from voice_host.engine.game import TABLE_IS_FULL, TOO_LATE, ComeBack, Join
from voice_host.errors import UsageError
from voice_host.games.components import things
from voice_host.language.carriers import Frame, carrier_words
from voice_host.language.grammar import grammar
from voice_host.language.names import check_name, first_names
from voice_host.language.text import bare, exact_key, spaced
from voice_host.phrases import Heard, Verdict

_AT_THE_TABLE = (Phase.PLAYING, Phase.GUIDING, Phase.PAUSED, Phase.DOZING, Phase.FINISHED)
_WHO_JOINS = Event("who-joins")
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
    known = (*match.players, *context.settings.current.players, *match.acquaintances)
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
    if asks_who(context):
        yield Offer(Act.MOVE, _AS_ANIMALS, lang)


def asks_who(context: Context) -> bool:
    return context.confirmation is not None and context.confirmation.question == _WHO_JOINS


def by_name(context: Context, said: Joins) -> Outcome:
    return join(_names(context)[said.player], context)


def ask_who(context: Context) -> Outcome:
    known = names.distinct((*_names(context), *names.of_animals(context.lang)))
    taken = set(map(exact_key, context.on_table.present))
    free = tuple(name for name in known if exact_key(name) not in taken)
    joins: dict[Move, Decide] = {seating.Name(at): partial(join, n) for at, n in enumerate(free)}
    joins[answers.NO] = lambda _: accepted(Event("never-mind"))
    animals: dict[Move, Decide] = {
        move: partial(join, names.of_animal(move.animal, context.lang)) for move in _AS_ANIMALS
    }
    return accepted().then(on.Ask(_WHO_JOINS, joins, animals, names=free))


def new_name(context: Context, heard: Heard, reading: Reading | None) -> Outcome | None:
    """The answer to "who joins?" may be a name that is on no list. It is said back first."""
    if not (asks_who(context) and heard.name and heard.name.lead > naming.SAME_SOUNDS):
        return None
    assert context.confirmation is not None
    move = reading.intent.move if reading else None
    listed = [context.confirmation.names[move.player]] if isinstance(move, seating.Name) else []
    sure = reading is not None and heard.verdict is Verdict.ACCEPT
    if sure and set(listed) <= set(_family(context)):
        return None
    return _say_back([guess[0] for guess in naming.guesses(heard.name, listed)], context)


def _say_back(guesses: Sequence[str], context: Context) -> Outcome:
    if not guesses:
        return ask_who(context)

    def seat(later: Context) -> Outcome:
        if guesses[0] not in _names(later):
            later.remember(("players", guesses[0]), {})
        return join(guesses[0], later)

    asked = Event("name-said-back", phrase=guesses[0])
    return on.confirm(asked, seat, partial(_say_back, guesses[1:]), Verdict.ASK)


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
    if not (asked or name.istitle()) or "?" in text:
        return None
    really = Event("really-a-name", phrase=name)
    return on.confirm(really, partial(join, name), lambda _: accepted(), Verdict.ASK)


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
        promises.settle(context.store, [name])
        return outcome
    if not match.over and outcome not in (TABLE_IS_FULL, TOO_LATE):
        return refused(outcome)
    promises.make(context.store, match, name)
    reason = [] if match.over or outcome.reason is None else [outcome.reason]
    return accepted(*reason, Line(Event("promised", player=0), names=(name,)))


def take_seat(context: Context, name: str, arrival: Join | ComeBack) -> Outcome | Refusal:
    """A newcomer brings their own house rules along."""
    match, before = context.on_table, context.on_table.state
    if isinstance(step := match.game.apply(before, arrival), Refusal):
        return step
    players = (*match.players, name)[: step.state.seats]
    own = house_rules.of(match.game, players, context.settings.current)
    rules = [
        rule
        for rule in match.game.rule_moves(step.state)
        if rule.player == before.seats and own.get(rule.option.key(rule.player)) == rule.value
    ]
    match.seat(players, [arrival, *rules])
    return turns.go_on(context, before, step.events, context.held)
