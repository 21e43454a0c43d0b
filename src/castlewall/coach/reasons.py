"""The ladder's reasons, sorted by what they say. They are the kinds of the direct findings."""

GIVEN = frozenset({"clue-side", "clue-blocks"})  # what a clue says of its own cell
FOLLOWED = frozenset({"over-gap", "over-wall"})
SIDES = FOLLOWED | {"clue-side"}
BETWEEN_SIDES = frozenset({"sides-agree", "sides-differ"})
GAPS = frozenset({"clue-blocks", "no-branch", "dead-end", "sides-agree"})
WALLS = frozenset({"one-way-on", "sides-differ"})
BOOKKEEPING = SIDES | GAPS | WALLS
OF_RAYS = frozenset({"ray-full", "ray-no-slack"})

# Each of these says whether it is about the inside.
CUT_OFF = {"cut-off-from-inside": True, "cut-off-from-outside": False}
NARROWS = {"inside-bottleneck": True, "outside-bottleneck": False}
SPLIT = {"inside-split": True, "outside-split": False}  # a clash, as `contradiction.py` restates it
