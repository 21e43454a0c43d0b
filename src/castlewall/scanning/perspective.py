"""A board that is seen at a slant, and its straightening."""

from dataclasses import dataclass
from math import ceil, dist, floor

from castlewall.scanning.grey import Grey

Point = tuple[float, float]
"""x and y, in pixels."""

Corners = tuple[Point, Point, Point, Point]
"""Clockwise from the top left."""

MARGIN = 8  # pixels that a straightened picture keeps round the corners


def is_convex(corners: Corners) -> bool:
    """And clockwise, with no corner that is nearly straight."""
    for n, (x, y) in enumerate(corners):
        before, after = corners[n - 1], corners[n - 3]
        turn = (x - before[0]) * (after[1] - y) - (y - before[1]) * (after[0] - x)
        if turn <= 0.3 * dist(before, (x, y)) * dist(after, (x, y)):
            return False
    return True


def sides_of(corners: Corners) -> tuple[float, float]:
    """The mean width and height."""
    a, b, c, d = corners
    return (dist(a, b) + dist(d, c)) / 2, (dist(a, d) + dist(b, c)) / 2


@dataclass(frozen=True, slots=True)
class View:
    """Puts these corners at those of a rectangle of this size, inside the margin."""

    corners: Corners
    width: int
    height: int

    def _terms(self) -> tuple[float, ...]:
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = self.corners
        bend_x, bend_y = x0 - x1 + x2 - x3, y0 - y1 + y2 - y3
        area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
        g = (bend_x * (y3 - y2) - (x3 - x2) * bend_y) / area
        h = ((x1 - x2) * bend_y - bend_x * (y1 - y2)) / area
        return x1 - x0 + g * x1, x3 - x0 + h * x3, x0, y1 - y0 + g * y1, y3 - y0 + h * y3, y0, g, h

    def source(self, x: float, y: float) -> Point:
        """Where a point of the straightened picture came from."""
        a, b, c, d, e, f, g, h = self._terms()
        u, v = (x - MARGIN) / self.width, (y - MARGIN) / self.height
        depth = max(g * u + h * v + 1, 0.01)
        return (a * u + b * v + c) / depth, (d * u + e * v + f) / depth

    def straightened(self, picture: Grey) -> Grey:
        width, height = self.width + 2 * MARGIN, self.height + 2 * MARGIN
        xs, ys = zip(*self.corners, strict=True)
        shrink = max(
            1,
            min(
                *(
                    a / b
                    for a, b in zip(sides_of(self.corners), (self.width, self.height), strict=True)
                )
            ),
        )
        room = ceil(2 * MARGIN * shrink)
        left, top = floor(min(xs)) - room, floor(min(ys)) - room
        whole = picture.cropped((left, top, ceil(max(xs)) + room, ceil(max(ys)) + room))
        # Sampling alone would miss thin lines.
        part = (
            whole.resized(round(whole.width / shrink), round(whole.height / shrink))
            if shrink > 1.4
            else whole
        )
        scale_x, scale_y = part.width / whole.width, part.height / whole.height

        def within(x: float, y: float) -> Point:
            x, y = self.source(x + 0.5, y + 0.5)
            x, y = (x - left) * scale_x - 0.5, (y - top) * scale_y - 0.5
            return min(max(x, 0), part.width - 1.01), min(max(y, 0), part.height - 1.01)

        pixels = bytearray()
        stops = [*range(0, width, _STRETCH), width]
        for y in range(height):
            points = [within(x, y) for x in stops]
            for n in range(len(stops) - 1):
                pixels += _sampled(part, points[n], points[n + 1], stops[n + 1] - stops[n])
        return Grey(width, height, bytes(pixels))


_STRETCH = 32  # pixels, along which perspective makes no difference


def _sampled(picture: Grey, start: Point, end: Point, count: int) -> bytearray:
    (x, y), pixels, width, shades = start, picture.pixels, picture.width, bytearray(count)
    right, down = (end[0] - x) / count, (end[1] - y) / count
    for n in range(count):
        column, row = int(x), int(y)
        at, across = row * width + column, x - column
        above, below = pixels[at], pixels[at + width]
        upper = above + (pixels[at + 1] - above) * across
        lower = below + (pixels[at + width + 1] - below) * across
        shades[n] = int(upper + (lower - upper) * (y - row))
        x += right
        y += down
    return shades
