"""How the table puts the record of the pasture game right: the path, the farmer and the cards."""

from collections.abc import Mapping
from dataclasses import replace

from voice_host.rules import answers
from voice_host.rules.game import Step, put
from voice_host.rules.moves import NOT_NOW, Event, Move, Refusal
from voice_host.rules.spieleschatz import pasture_path as path
from voice_host.rules.spieleschatz import pasture_turn as turn
from voice_host.rules.spieleschatz.pasture_turn import UNNAMED, Outcome, PastureState

_NOTED = Event.of("noted")


def offered(state: PastureState) -> list[Move]:
    moves = [Move.of("pasture-length", n=n) for n in path.LENGTHS]
    if turn.stage(state) in ("length", "start"):
        return moves
    known = path.pictures(state.facts)
    moves += [Move.of("pasture-other-path"), Move.of("pasture-taken")]
    moves += [Move.of("pasture-farmer-at", n=n) for n in range(state.length)]
    moves += [Move.of("pasture-farmer-on", animal=each) for each in answers.ANIMALS.values]
    moves += [Move.of("pasture-shows", animal=each) for each in path.PICTURES.values]
    moves += [Move.of("pasture-hidden", animal=each) for each in _named(known)]
    moves.append(Move.of("pasture-hidden"))
    for seat in state.present:
        moves.append(Move.of("pasture-has", player=seat))
        moves += [Move.of("pasture-has", player=seat, animal=each) for each in _named(known)]
        moves += [Move.of("pasture-count", player=seat, n=n) for n in range(path.CARDS + 1)]
    return moves


def _named(known: Mapping[int, str]) -> list[str]:
    return [animal for animal in answers.ANIMALS.values if animal in known.values()]


def apply(state: PastureState, move: Move) -> Outcome:
    match move.kind:
        case "pasture-length":
            return learn_length(state, move.number())
        case "pasture-other-path":
            return Step(_without_path(state), (Event.of("pasture-other-path"),))
        case "pasture-shows":
            return _correct_space(state, move.word("animal"))
        case "pasture-farmer-at":
            return _place_farmer(state, move.number())
        case "pasture-farmer-on":
            return _place_farmer_on(state, move.word("animal"))
        case "pasture-count":
            return _count(state, move.number("player"), move.number())
        case "pasture-has" | "pasture-hidden" | "pasture-taken":
            return _move_card(state, move)
    return NOT_NOW


def learn_length(state: PastureState, spaces: int) -> Outcome:
    if refusal := answers.outside(path.LENGTHS, spaces):
        return refusal
    known = {space: each for space, each in path.pictures(state.facts).items() if space < spaces}
    state = state.learn(path.LENGTH, spaces)
    if path.fault(known, spaces):
        state = _without_path(state)
    else:
        state = _with_path(replace(state, farmer=state.farmer % spaces), known)
    return turn.settle(state).led_by(Event.of("pasture-length", n=spaces))


def _renamed(state: PastureState, names: Mapping[str, str]) -> PastureState:
    piles = tuple(tuple(names.get(card, card) for card in pile) for pile in state.piles)
    return replace(state, piles=piles)


def _with_path(state: PastureState, known: dict[int, str]) -> PastureState:
    """A card stays with its child when its animal proves not to be on the path."""
    changed = path.with_pictures(state, known)
    lost = path.cards(state.facts) - path.cards(changed.facts)
    return _renamed(changed, dict.fromkeys(lost, UNNAMED))


def _without_path(state: PastureState) -> PastureState:
    """Only the cards that were told by their space lose their names."""
    spaces = range(path.LENGTHS[-1])
    state = _renamed(state, {path.card(space, path.OTHER): UNNAMED for space in spaces})
    return replace(path.with_pictures(state, {}), farmer=0, walk=None)


def _correct_space(state: PastureState, picture: str) -> Outcome:
    """The table insists, so what speaks against it is forgotten and will be asked again."""
    known = {**path.pictures(state.facts), state.farmer: picture}
    if path.fault(known, state.length) and picture != path.OTHER:
        if picture != known[0]:
            state = _renamed(state, {picture: UNNAMED})
        known = {s: each for s, each in known.items() if each != picture or s in (0, state.farmer)}
    if fault := path.fault(known, state.length):
        name = "pasture-start" if fault == "start" else "pasture-path-is-wrong"
        return Refusal.of(name)
    card = path.card(state.farmer, picture)
    # The card that was found here is of the animal that is really here.
    if state.picture and picture != path.CORNER and state.holder(card) is None:
        state = _renamed(state, {state.card: card})
    return turn.settle(_with_path(state, known)).led_by(Event.of("pasture-shows", animal=picture))


def _place_farmer(state: PastureState, space: int) -> Step[PastureState]:
    state = replace(state, farmer=space, walk="landed" if state.walk else None)
    return turn.settle(state).led_by(_NOTED, turn.farmer_stands(state))


def _place_farmer_on(state: PastureState, animal: str) -> Outcome:
    known = path.pictures(state.facts)
    if spaces := [space for space in known if known[space] == animal]:
        return _place_farmer(state, min(spaces, key=lambda s: (s - state.farmer) % state.length))
    if turn.stage(state) == "space":
        return turn.name_space(state, animal)
    return Refusal.of("pasture-where-is-that", animal=known[0])


def _count(state: PastureState, seat: int, count: int) -> Outcome:
    pile = state.piles[seat]
    if count > len(pile) + state.hidden:
        return Refusal.of("pasture-only-sixteen", n=len(pile) + state.hidden)
    named = tuple(card for card in pile if card != UNNAMED)
    state = turn.with_pile(state, seat, (named + (UNNAMED,) * count)[:count])
    return Step(state, (_NOTED, Event.of("pasture-score", player=seat, n=count)))


def _move_card(state: PastureState, move: Move) -> Outcome:
    """A card without a name is the one that the farmer's space asks for."""
    if not move.has("animal") and state.picture in (None, path.CORNER):
        return NOT_NOW
    card = move.word("animal") if move.has("animal") else state.card
    holder = state.holder(card)
    if move.kind == "pasture-taken":
        seat = state.holder(UNNAMED) if holder is None else holder
        if seat is None:
            return Refusal.of("pasture-who-has-it", player=state.after(state.turn))
    else:
        seat = move.number("player") if move.has("player") else None
    events = [_NOTED]
    if holder is not None and holder != seat:
        rest = tuple(each for each in state.piles[holder] if each != card)
        state = replace(state, piles=put(state.piles, holder, rest))
    if seat is not None and holder != seat:
        pile = state.piles[seat]
        pile = put(pile, pile.index(UNNAMED), card) if UNNAMED in pile else (*pile, card)
        state = turn.with_pile(state, seat, pile)
    for each in dict.fromkeys(s for s in (seat, holder) if s is not None):
        events.append(Event.of("pasture-score", player=each, n=len(state.piles[each])))
    return turn.settle(state).led_by(*events)
