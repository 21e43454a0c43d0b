"""Draws one arrow at random: as a program draws it, or as a font has it."""

from functools import cache
from random import Random

from fontpkg.pil import truetype
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from castlewall.puzzle import Direction

_TYPED = (
    *((font, "→") for font in ("Arimo", "Arimo", "Crimson Text", "Fira Sans", "IBM Plex Mono")),
    *((font, "→") for font in ("Inter", "Lato", "Montserrat", "Source Serif 4", "Work Sans")),
    *(("Source Sans 3", sign) for sign in "→⇒"),
    ("Source Code Pro", "⇒"),
    ("Fira Sans", "⇨"),
)
_TURNS = {Direction.RIGHT: 0, Direction.UP: 90, Direction.LEFT: 180, Direction.DOWN: 270}


def draw_arrow(random: Random, direction: Direction, length: float, cell: int) -> Image.Image:
    """As a mask. Each kind is drawn twice as large, and pointing right."""
    [kind] = random.choices((_solid, _open, _typed, _block, _head), (36, 18, 22, 10, 14))
    return kind(random, 2 * length, 2 * cell).reduce(2).rotate(_TURNS[direction], expand=True)


def _solid(random: Random, long: float, cell: int) -> Image.Image:
    """A shaft with a plain or barbed head."""
    half = cell * random.uniform(0.045, 0.15)
    head = min(long * 0.62, half * random.uniform(1.0, 3.4))
    shaft = min(half * 0.42, cell * random.uniform(0.01, 0.05))
    back, notch = long - head, head * random.choice((0, 0, random.uniform(0, 0.4)))
    tail, neck = shaft * random.choice((1, 1, 1, 0.5)), back + notch + 2
    mask = Image.new("L", (round(long), round(2 * half)))
    pen = ImageDraw.Draw(mask)
    pen.polygon([(long, half), (back, 0), (back + notch, half), (back, 2 * half)], 255)
    pen.polygon(
        [(0, half - tail), (neck, half - shaft), (neck, half + shaft), (0, half + tail)], 255
    )
    return mask


def _open(random: Random, long: float, cell: int) -> Image.Image:
    half = cell * random.uniform(0.06, 0.15)
    back = long - min(long * 0.62, half * random.uniform(0.9, 1.8))
    shaft = min(half * 0.42, cell * random.uniform(0.01, 0.05))
    mask = Image.new("L", (round(long), round(2 * half)))
    pen, stroke = ImageDraw.Draw(mask), round(shaft * random.uniform(1.4, 2))
    pen.line([(back, 0), (long - shaft, half), (back, 2 * half)], 255, stroke, "curve")
    pen.rectangle((0, half - shaft, long - 2 * shaft, half + shaft), 255)
    return mask


@cache
def _sign(font: str, sign: str, weight: int) -> Image.Image:
    mask = Image.new("L", (200, 200))
    face = truetype(font, size=120, weight=weight, nearest=True)
    ImageDraw.Draw(mask).text((20, 140), sign, 255, face, anchor="ls")
    return mask.crop(mask.getbbox())


def _typed(random: Random, long: float, cell: int) -> Image.Image:
    sign = _sign(*random.choice(_TYPED), random.choice((400, 400, 700)))
    long = min(long, 0.55 * cell)
    high = min(0.36 * cell, sign.height * long / sign.width * random.uniform(0.75, 1.2))
    return sign.resize((round(long), round(high)), Image.Resampling.BILINEAR)


def _block(random: Random, long: float, cell: int) -> Image.Image:
    """Short and stout, like ➡ and ⇨."""
    long = min(long, 0.5 * cell)
    half = min(0.17 * cell, long * random.uniform(0.24, 0.45))
    back, shaft = long - half * random.uniform(0.9, 1.4), half * random.uniform(0.3, 0.55)
    upper = [(0, half - shaft), (back, half - shaft), (back, 0), (long, half)]
    mask = Image.new("L", (round(long), round(2 * half)))
    ImageDraw.Draw(mask).polygon(upper + [(x, 2 * half - y) for x, y in reversed(upper)], 255)
    return _hollow(random, mask) if random.random() < 0.5 else mask


def _head(random: Random, _long: float, cell: int) -> Image.Image:
    """With no shaft: a triangle, sharp or flat, or a chevron."""
    half, kind = cell * random.uniform(0.08, 0.22), random.random()
    long = min(
        0.38 * cell, half * random.choice((random.uniform(0.8, 1.3), random.uniform(1.5, 2)))
    )
    mask = Image.new("L", (round(long), round(2 * half)))
    pen, points = ImageDraw.Draw(mask), [(0, 0), (long, half), (0, 2 * half)]
    if kind < 0.25 and half > 0.11 * cell:
        points[1] = long - (stroke := round(cell * random.uniform(0.03, 0.07))) / 2, half
        pen.line(points, 255, stroke, "curve")
        return mask
    pen.polygon(points, 255)
    return _hollow(random, mask) if kind > 0.88 else mask


def _hollow(random: Random, mask: Image.Image) -> Image.Image:
    inside = ImageOps.expand(mask, 4).filter(ImageFilter.MinFilter(random.choice((7, 9))))
    return ImageChops.subtract(mask, ImageOps.crop(inside, 4))
