"""The components, as far as the rules name and count them."""

CROPS = ("carrots", "hay", "oats", "corn")
WATER = "water"
GOODS = (*CROPS, WATER)
ANIMALS = ("sheep", "pig", "cow", "horse")
TASKS = ("sow", "harvest", "feed", "supply", "water")
WHEEL_TASKS = ("sow", "harvest", "water")
"""The tasks that the wheel limits."""

STARTING_BARN = {"carrots": 2, "hay": 2, "oats": 2, "corn": 1, "water": 3}
AREAS = 7
SECTORS = range(1, AREAS + 1)
"""The dial's sectors, and the areas that they face, counted anticlockwise from the arm."""
FIELDS = 15
CARDS_ON_A_FIELD = 2
PADDOCK_ROOM = 2

BONUS_CARDS = 20
DARK_CARDS = 5
ON_DISPLAY = 2

FULL_TABLE = 4
SMALL_TABLE_ROUNDS = 20
"""A house rule: with two or three players, clashes are too rare to use up the bonus cards."""
