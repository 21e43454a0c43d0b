"""What each technique is called, and its idea in one sentence."""

from typing import NamedTuple

from castlewall.words import Message, message


class Described(NamedTuple):
    name: Message
    idea: Message


WORDS = {
    "loose-end": Described(
        message("One way on"), message("A loose end with only one way to go takes it.")
    ),
    "two-or-none": Described(
        message("Two segments or none"),
        message("The wall never branches, and never enters a dead end."),
    ),
    "sides-differ": Described(
        message("Wall between sides"),
        message("Wall runs between an inside corner and an outside one."),
    ),
    "corner-sides": Described(
        message("Following the sides"),
        message("From corner to corner, only a wall changes the side."),
    ),
    "ray-no-slack": Described(
        message("Just enough room"), message("An arrow with just enough room left takes all of it.")
    ),
    "ray-full": Described(
        message("Full ray"), message("An arrow that has its number takes no more wall.")
    ),
    "sides-agree": Described(
        message("Same side, no wall"), message("No wall runs between two corners on the same side.")
    ),
    "cut-off": Described(
        message("Cut off"), message("The inside is one piece, and all outside reaches the edge.")
    ),
    "early-loop": Described(
        message("Closing too early"),
        message("A piece of wall keeps its ends apart while there is other wall."),
    ),
    "bottleneck": Described(
        message("Bottleneck"),
        message("If the inside or the outside has only one way through, that way stays open."),
    ),
    "two-arrows": Described(
        message("Two arrows on one line"),
        message("Wall that both arrows count cancels out, so subtract."),
    ),
    "ray-most": Described(
        message("The most that fits"),
        message("A loose end cannot go both ways, so its ray has less room than it seems."),
    ),
    "ray-least": Described(
        message("The least it must take"),
        message("A loose end that must turn along a ray uses up a segment."),
    ),
    "ray-stretches": Described(
        message("What a stretch holds"),
        message("Share the number out among the ray's open stretches."),
    ),
    "crossing-arrows": Described(
        message("Crossing arrows"),
        message("A turn where two rays cross gives each of them one segment."),
    ),
    "even-crossings": Described(
        message("Even crossings"),
        message("The wall crosses any closed line an even number of times."),
    ),
    "wide-bottleneck": Described(
        message("Wide bottleneck"),
        message("Corners that no wall can separate make one bottleneck."),
    ),
    "gate": Described(
        message("The only gate"),
        message("A ray's one empty link lies where the inside or the outside must get through."),
    ),
    "whole-board": Described(
        message("Counting the whole board"),
        message(
            "The wall has as many segments as cells, so the numbers together can need every cell."
        ),
    ),
    "ray-bottleneck": Described(
        message("The way to a ray"),
        message(
            "If a ray needs the inside or the outside next to it, the only way there stays open."
        ),
    ),
    "ray-split": Described(
        message("The last place on a ray"),
        message("A ray cannot be finished in a way that cuts a side in two."),
    ),
    "what-if": Described(
        message("What if"), message("Suppose one thing: if it breaks a rule, the opposite holds.")
    ),
    "what-if-deep": Described(
        message("What if, with patterns"),
        message("Play a supposition out with every technique that you know."),
    ),
    "what-if-nested": Described(
        message("What if, twice"), message("When a supposition stalls, try a second one inside it.")
    ),
    "search": Described(
        message("Search"), message("Where reasoning runs out, a search by computer finds one link.")
    ),
}
