"""Draws one clue at random, as some program might, and spoils it as some picture might be."""

import io
from dataclasses import dataclass
from functools import cache
from random import Random

from fontpkg.pil import truetype
from PIL import Image, ImageDraw, ImageFilter

from castlewall.puzzle import Direction
from castlewall.scanning.glyphs import ARROWS, JUNK
from tools.glyphs.arrows import draw_arrow

# All under the Open Font License or the Apache License. The benchmark uses none of them.
FONTS = (
    *("Arimo", "Barlow", "Cabin", "Crimson Text", "Fira Sans", "Frank Ruhl Libre"),
    *("IBM Plex Mono", "IBM Plex Serif", "Inter", "Jost", "Lato", "Libre Baskerville"),
    *("Libre Franklin", "Montserrat", "Noto Serif", "Nunito", "Open Sans", "Oswald", "Poppins"),
    *("PT Sans", "PT Serif", "Roboto", "Roboto Condensed", "Roboto Slab", "Rubik"),
    *("Source Code Pro", "Source Sans 3", "Source Serif 4", "Work Sans"),
)
CELL = 96  # pixels, before it is shrunk

Glyph = tuple[int, Image.Image]  # its class, and its shape as a mask


@dataclass(frozen=True, slots=True)
class Drawn:
    cell: Image.Image
    glyphs: list[Glyph]  # each where it lies in the cell


def draw_clue(random: Random) -> Drawn:
    side = round(random.choice((random.uniform(17, 28), random.uniform(22, 48))))
    placed = _mark(random) if random.random() < 0.06 else _inscription(random)
    fill, ink = random.choice(((255, 0), (255, 0), (0, 255), (20, 255), (190, 0), (250, 130)))
    cell = Image.new("L", (CELL, CELL), fill)
    _outline(random, cell, ink if fill > 100 else 235)
    for _, mask in placed:
        cell.paste(ink, mask=mask)
    masks = [(label, mask.resize((side, side), Image.Resampling.BOX)) for label, mask in placed]
    return Drawn(_spoilt(random, cell, side), masks)


def _inscription(random: Random) -> list[Glyph]:
    direction = random.choice(ARROWS)
    upright = direction in (Direction.UP, Direction.DOWN)
    beside = random.random() < (0.8 if upright else 0.45)
    number = (
        random.randrange(10)
        if random.random() < 0.66
        else random.choice((10, 10, 10, 20, 10 * random.randint(3, 9))) + random.randrange(10)
    )
    longest = random.choice((0.5, 0.76)) if beside == upright else 0.44
    arrow = draw_arrow(random, direction, CELL * random.uniform(0.22, longest), CELL)
    gap = round(CELL * random.choice((random.uniform(-0.01, 0.04), random.uniform(0.02, 0.12))))
    room = round(CELL * random.uniform(0.7, 0.84))
    wide, high = (room - arrow.width - gap, room) if beside else (room, room - arrow.height - gap)
    digits = _number(random, number, wide, min(high, round(CELL * random.uniform(0.26, 0.6))))
    text = digits[0][1]
    first, second = (text, arrow) if (random.random() < 0.88) == beside else (arrow, text)
    if beside:
        x = (CELL - first.width - gap - second.width) // 2
        places = [
            (x, (CELL - first.height) // 2),
            (x + first.width + gap, (CELL - second.height) // 2),
        ]
    else:
        y = (CELL - first.height - gap - second.height) // 2
        places = [
            ((CELL - first.width) // 2, y),
            ((CELL - second.width) // 2, y + first.height + gap),
        ]
    at_text, at_arrow = places if first is text else places[::-1]
    shift = random.randint(-3, 3), random.randint(-3, 3)
    slide = random.randint(-4, 4)
    at_arrow = at_arrow[0] + slide * (not beside), at_arrow[1] + slide * beside
    glyphs = [(label, mask, at_text) for label, mask in digits]
    glyphs.append((10 + ARROWS.index(direction), arrow, at_arrow))
    return [(label, _placed(mask, x + shift[0], y + shift[1])) for label, mask, (x, y) in glyphs]


def _placed(mask: Image.Image, x: int, y: int) -> Image.Image:
    cell = Image.new("L", (CELL, CELL))
    cell.paste(mask, (x, y))
    return cell


@cache
def _digit(font: str, weight: int, digit: int) -> Image.Image:
    face = truetype(font, size=80, weight=weight, nearest=True)
    mask = Image.new("L", (120, 120))
    ImageDraw.Draw(mask).text((20, 90), str(digit), 255, face, anchor="ls")
    left, _, right, _ = mask.getbbox() or (0, 0, 1, 1)
    return mask.crop((left, 0, right, 120))


def _number(random: Random, number: int, widest: int, height: int) -> list[Glyph]:
    """A mask for each digit, all of the whole number's size."""
    font, weight = random.choice(FONTS), random.choice((300, 400, 400, 400, 500, 700, 700, 800))
    shapes = [_digit(font, weight, int(digit)) for digit in str(number)]
    gap = random.randint(0, 16)
    whole = Image.new("L", (sum(s.width for s in shapes) + gap * (len(shapes) - 1), 120))
    masks, x = [], 0
    for shape in shapes:
        whole.paste(shape, (x, 0))
        masks.append(Image.new("L", whole.size))
        masks[-1].paste(shape, (x, 0))
        x += shape.width + gap
    box = whole.getbbox() or (0, 0, 1, 1)
    width = round(whole.width * height / (box[3] - box[1]) * random.uniform(0.85, 1.2))
    if width > widest:  # it is set smaller, or narrower, or both
        width, height = widest, round(height * (widest / width) ** random.uniform(0.2, 1))
    sized = [mask.resize((max(2, width), height), Image.Resampling.BILINEAR, box) for mask in masks]
    return list(zip(map(int, str(number)), sized, strict=True))


def _mark(random: Random) -> list[Glyph]:
    """What solvers and other puzzles put in a cell: wall, a cross, a dot or a square."""
    mask = Image.new("L", (CELL, CELL))
    pen, middle, width = ImageDraw.Draw(mask), CELL // 2, random.randint(4, 20)
    low, high = middle - (reach := random.randint(10, 34)), middle + reach
    match random.randrange(5):
        case 0:
            pen.line([(low, low), (high, high)], 255, width // 2)
            pen.line([(low, high), (high, low)], 255, width // 2)
        case 1:
            pen.ellipse((low, low, high, high), 255)
        case 2:
            pen.rectangle((low, low, high, high), random.choice((0, 255)), 255, width // 3)
        case _:
            ends = random.sample([(0, middle), (CELL, middle), (middle, 0), (middle, CELL)], 2)
            pen.line([ends[0], (middle, middle), ends[1]], 255, width, "curve")
    return [(JUNK, mask)]


def _outline(random: Random, cell: Image.Image, shade: int) -> None:
    pen = ImageDraw.Draw(cell)
    if random.random() < 0.25:
        near, radius = random.randint(3, 7), random.choice((0, 13))
        far = CELL - 1 - near
        pen.rounded_rectangle((near, near, far, far), radius, None, shade, random.randint(3, 5))
    else:
        left, top, right, bottom = (random.randint(-6, 1) for _ in range(4))
        pen.rectangle((left, top, CELL - 1 - right, CELL - 1 - bottom), None, shade, 5)


def _spoilt(random: Random, cell: Image.Image, side: int) -> Image.Image:
    filters = (Image.Resampling.BOX, Image.Resampling.BILINEAR, Image.Resampling.LANCZOS)
    cell = cell.resize((side, side), random.choice(filters))
    if random.random() < 0.25:  # text is thinned or thickened, as screens and hinting do
        gamma = 2 ** random.uniform(-0.8, 0.8)
        cell = cell.point(lambda shade: round(255 * (shade / 255) ** gamma))
    if random.random() < 0.3:
        cell = cell.filter(ImageFilter.GaussianBlur(side * random.uniform(0.008, 0.028)))
    if random.random() < 0.3:
        cell.save(file := io.BytesIO(), "JPEG", quality=random.randint(35, 90))
        cell = Image.open(file)
    return cell
