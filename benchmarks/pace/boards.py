"""Families who play the six board games the light way, each on a made-up board.

They keep the true game themselves, and check the referee's turns, winners and facts against it.
"""

from itertools import cycle

from voice_host.games.components.things import ANIMALS, FOODS

DIE = ("red", "blue", "green", "yellow", "white", "orange")
STARS = 6


def seats(table):
    return cycle(range(len(table.names)))


def ludo(table, rng):
    """A child moves any animal that can move, and takes a new one out as readily."""
    length = table.board().randint(20, 32)
    herds = [[-1] * 3 for _ in table.names]

    def printed(key, value):
        return value == length if key == "ludo.path_length" else length in value

    for seat in seats(table):
        herd = herds[seat]
        alone = not any(0 <= at < length for at in herd)
        for _ in range(3 if alone else 1):
            table.expect_turn(seat)
            table.turn()
            dots = rng.randint(1, 3)
            movable = {at for at in herd if (dots == 3 if at < 0 else at + dots <= length)}
            if not movable:
                table.say(f"dots n={dots}")
                continue
            start = rng.choice(sorted(movable))
            herd[herd.index(start)] = end = 0 if start < 0 else start + dots
            news = ["ludo-came-out"] * (end == 0 and not alone) + ["ludo-arrived"] * (end == length)
            table.tell(
                f"dots n={dots}",
                *news,
                unless=lambda m, s=seat: (
                    m == "ludo-arrived" and table.state.herds[s].home == herds[s].count(length)
                ),
            )
            break
        table.expect(table.state.herds[seat].home == herd.count(length), "the score is right")
        if herd.count(length) == 3:
            table.expect_end([seat], printed)
            return


def farm(table):
    """The flowers of each space, and the test of a fact against them."""
    board = table.board()
    flowers = [set(board.sample(DIE, board.randint(3, 5))) for _ in range(board.randint(12, 16))]

    def printed(key, value):
        _, name, *space = key.split(".")
        if name == "track_length":
            return value == len(flowers)
        grows = flowers[int(space[0]) % len(flowers)]
        return grows.issuperset(value) if name == "flowers" else grows.isdisjoint(value)

    return flowers, printed


def roll_for_flower(table, colour, hit, *more):
    table.turn()
    verdict = "yes" if hit else "no"

    def needless(move):
        """The referee has judged the colour itself, or has asked "yes, no, or stop?"."""
        stops = "race-stop" in more and table.match.question.prompt.name == "race-ask-fits"
        return move == verdict and (stops or not table.state.waiting)

    table.tell(f"colour colour={colour}", verdict, *more, unless=needless)


def busy_farmer(table, rng):
    (flowers, printed), steps, stars = farm(table), 0, 0
    for seat in seats(table):
        table.expect_turn(seat)
        colour = rng.choice(DIE)
        hit = colour in flowers[(steps + 1) % len(flowers)]
        steps, stars = steps + hit, stars + (not hit)
        home = steps == len(flowers)
        roll_for_flower(table, colour, hit, *["track-home"] * home)
        if home or stars > STARS:
            table.expect_end(range(len(table.names)) if home else [], printed)
            return


def race(table, rng):
    """After a hit, a child stops half of the time."""
    (flowers, printed), animals = farm(table), [0] * len(table.names)
    for seat in seats(table):
        steps, running = animals[seat], True
        while running:
            table.expect_turn(seat)
            colour = rng.choice(DIE)
            hit = colour in flowers[(steps + 1) % len(flowers)]
            steps += hit
            if steps == len(flowers):
                roll_for_flower(table, colour, hit, "track-home")
                table.expect_end([seat], printed)
                return
            stops = hit and rng.random() < 0.5
            roll_for_flower(table, colour, hit, *["race-stop"] * stops)
            animals[seat], running = steps if stops else animals[seat], hit and not stops
        table.expect(list(table.state.animals) == animals, "the score is right")


def market(table):
    """The food of each colour, the four lists, and the test of a fact against them."""
    board = table.board()
    a, b, c, d, e, f = foods = board.sample(FOODS.values, len(DIE))
    buys = dict(zip(DIE, foods, strict=True))
    lists = [{a, b, c}, {a, d, e}, {b, d, f}, {c, e, f}]

    def printed(key, value):
        _, name, which = key.split(".")
        return set(value) in lists if name == "lists" else buys[value] == which

    return buys, lists, printed


def buy(table, colour, food, full):
    """A child who takes something names it: with the colour, or else in its place."""
    table.turn()
    if food is None:
        table.say(f"colour colour={colour}")
        return
    if table.style == "pausing":
        table.say(f"colour colour={colour}")
        if table.reply.over:
            return
    bought = f"market-bought colour={colour}" if table.style == "whole" else "food"
    table.say(f"{bought} food={food}", *["market-full"] * (full and table.style == "whole"))
    if full and table.style != "whole" and not table.reply.over:
        table.say("market-full")


def shopping(table, rng):
    buys, lists, printed = market(table)
    missing = [set(foods) for foods in rng.sample(lists, len(table.names))]
    for seat in seats(table):
        table.expect_turn(seat)
        colour = rng.choice(DIE)
        food = buys[colour] if buys[colour] in missing[seat] else None
        missing[seat].discard(food)
        buy(table, colour, food, not missing[seat])
        if not missing[seat]:
            table.expect_end([seat], printed)
            return


def market_day(table, rng):
    (buys, lists, printed), won = market(table), [0] * len(table.names)
    missing = [set(foods) for foods in lists]
    for seat in seats(table):
        table.expect_turn(seat)
        colour = rng.choice(DIE)
        sheet = min((foods for foods in missing if buys[colour] in foods), key=len, default=None)
        full = sheet == {buys[colour]}
        buy(table, colour, sheet and buys[colour], full)
        (sheet or set()).discard(buys[colour])
        won[seat] += full
        if not any(missing):
            table.expect_end([s for s, n in enumerate(won) if n == max(won)], printed)
            return


def pasture(table, rng):
    """The children remember half of the cards that have been turned over, and name their finds."""
    animals = iter(table.board().sample(ANIMALS.values, 16))
    path = [None if space % 5 == 0 else next(animals) for space in range(20)]

    def start():
        """Where the referee has asked for the farmer to stand, or else anywhere."""
        return path.index(table.store.facts().get("pasture.spaces.0", path[1]))

    def printed(key, value):
        if key == "pasture.path_length":
            return value == len(path)
        return value == (path[(start() + int(key.rpartition(".")[2])) % len(path)] or "corner")

    hidden, remembered = set(filter(None, path)), set()
    farmer, cards = start(), [0] * len(table.names)
    for seat in seats(table):
        table.expect_turn(seat)
        table.turn()
        dots = rng.randint(1, 3)
        farmer = (farmer + dots) % len(path)
        corner = path[farmer] is None
        while not corner and path[farmer] not in hidden:
            farmer = (farmer + 1) % len(path)
        known = path[farmer] in remembered
        turned = path[farmer] if known else rng.choice(sorted(hidden - remembered or hidden))
        found = turned == path[farmer]
        if found:
            hidden.remove(turned)
            cards[seat] += 1
        elif rng.random() < 0.5:
            remembered.add(turned)
        table.tell(f"dots n={dots}", *[f"pasture-found animal={turned}"] * found)
        if not hidden:
            best = [s for s, n in enumerate(cards) if n == max(cards)]
            table.expect_end(best, printed)
            return
