"""Paints boards as other programs do, for the picture reader's tests and its benchmark.

It shares no code with the tool that trains the glyph model, and uses another rasteriser.
"""

import io
from dataclasses import dataclass, replace

import fontpkg
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from resvg_py import svg_to_bytes

from castlewall import Colour, Direction


@dataclass(frozen=True)
class Style:
    """Lengths are in cells. The defaults are like puzz.link's."""

    cell: float = 36  # pixels
    font: str = "Fira Sans"
    weight: int = 400
    digits: float = 0.66  # the font's size
    paper: str = "#fff"
    grey: str = "#ccc"
    black: str = "#000"
    line: str = "#a0a0a0"
    line_width: float = 0.028
    dashes: int = 0  # to a cell's side
    frame: float = 0.1
    outline: float = 0.08
    merged: bool = True  # no line between two clues
    inset: float = 0  # of a clue that is drawn as a tile
    arrow_above: bool = True  # or else a level arrow stands beside its number
    arrow: float = 0.7
    head: tuple = (0.25, 0.08)  # its length, and half its width
    shaft: float = 0.045
    open_head: bool = False
    signs: str = ""  # arrows that are typed and not drawn: up, down, left and right
    stacked: bool = False  # every arrow stands under its number
    wall: str = "#00a000"
    wall_width: float = 0.09


PUZZLINK = Style()
PENPA = Style(
    line="#000", line_width=0.022, merged=False, arrow=0.62, head=(0.22, 0.09), digits=0.62
)
BOOKLET = Style(
    weight=700,
    digits=0.5,
    line="#888",
    dashes=4,
    outline=0.055,
    merged=False,
    arrow_above=False,
    arrow=0.33,
    head=(0.17, 0.1),
    shaft=0.06,
    wall="#123",
)
TILES = replace(
    PENPA,
    paper="#f1e8d0",
    line="#c8b890",
    inset=0.08,
    outline=0.05,
    weight=600,
    digits=0.54,
    arrow=0.55,
    shaft=0.07,
    head=(0.22, 0.12),
    wall_width=0.2,
)
BLOG = replace(BOOKLET, weight=400, dashes=0, line="#ccc", black="#444", signs="↑↓←→", arrow=0.36)
STYLES = {"puzzlink": PUZZLINK, "penpa": PENPA, "booklet": BOOKLET, "tiles": TILES, "blog": BLOG}


def paint(puzzle, style=PUZZLINK, wall=(), extra="", margin=0.3):
    """`extra` is more SVG, in hundredths of a cell."""
    width, height = puzzle.width + 2 * margin, puzzle.height + 2 * margin
    dashes = f'stroke-dasharray="{50 / style.dashes}"' if style.dashes else ""
    lines = [f"M{100 * x} 0V{100 * puzzle.height}" for x in range(1, puzzle.width)]
    lines += [f"M0 {100 * y}H{100 * puzzle.width}" for y in range(1, puzzle.height)]
    links = [
        f"M{100 * a[1] + 50} {100 * a[0] + 50}L{100 * b[1] + 50} {100 * b[0] + 50}" for a, b in wall
    ]
    svg = "".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{round(width * style.cell)}"'
            f' height="{round(height * style.cell)}" text-anchor="middle"'
            f' viewBox="{-100 * margin} {-100 * margin} {100 * width} {100 * height}"'
            f' font-family="{style.font}" font-weight="{style.weight}">',
            f'<path d="M-999 -999H19999V19999H-999z" fill="{style.paper}"/>',
            _stroke(lines, style.line, style.line_width, dashes),
            *(_fill(cell, clue, style) for cell, clue in puzzle.clues.items()),
            _stroke(_outlines(puzzle, style), "#000", style.outline, 'stroke-linecap="square"'),
            _stroke([f"M0 0H{100 * puzzle.width}V{100 * puzzle.height}H0z"], "#000", style.frame),
            *(_inscription(cell, clue, style) for cell, clue in puzzle.clues.items() if clue.arrow),
            _stroke(links, style.wall, style.wall_width, 'stroke-linecap="square"'),
            extra,
            "</svg>",
        ]
    )
    font = str(fontpkg.path(style.font, weight=style.weight, nearest=True))
    png = svg_to_bytes(svg_string=svg, skip_system_fonts=True, font_files=[font])
    return Image.open(io.BytesIO(png)).convert("RGB")


def _stroke(paths, colour, width, more=""):
    pen = f'fill="none" stroke="{colour}" stroke-width="{100 * width}" {more}'
    return f'<path d="{"".join(paths)}" {pen}/>'


def _fill(cell, clue, style):
    fill = {Colour.WHITE: "#fff", Colour.GREY: style.grey, Colour.BLACK: style.black}[clue.colour]
    inset = 100 * style.inset or -2  # or else it covers the grid's lines
    x, y, side = 100 * cell[1] + inset, 100 * cell[0] + inset, 100 - 2 * inset
    return f'<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="{fill}"/>'


def _outlines(puzzle, style):
    near, far = 100 * style.inset, 100 - 100 * style.inset
    sides = {
        (-1, 0): (near, near, far, near),
        (1, 0): (near, far, far, far),
        (0, -1): (near, near, near, far),
        (0, 1): (far, near, far, far),
    }
    return [
        f"M{100 * column + x1} {100 * row + y1}L{100 * column + x2} {100 * row + y2}"
        for row, column in puzzle.clues
        for (down, right), (x1, y1, x2, y2) in sides.items()
        if not (style.merged and (row + down, column + right) in puzzle.clues)
    ]


def _inscription(cell, clue, style):
    ink = "#fff" if clue.colour is Colour.BLACK else "#000"
    (down, right), text = clue.arrow.direction.step, str(clue.arrow.number)
    room = 82 - 200 * style.inset * 0.8
    length, half = 100 * style.arrow, 100 * style.head[1]
    size = 100 * style.digits
    if style.stacked:
        tall = length if down else 2 * half
        size = min(size, (room - tall - 10) / 0.7)
        top = -(0.7 * size + 6 + tall) / 2
        arrow_at, text_at = (0, -top - tall / 2), (0, top + 0.7 * size)
    elif right and style.arrow_above:
        size = min(size, (room - 2 * half - 4) / 0.74)
        top = -(2 * half + 5 + 0.7 * size) / 2
        arrow_at, text_at = (0, top + half), (0, -top)
    else:
        wide = length if right else 2 * half
        size = min(size, (room - wide - 3) / 0.6 / len(text))
        left = -(0.6 * size * len(text) + 3 + wide) / 2
        arrow_at, text_at = (-left - wide / 2, 0), (left + 0.3 * size * len(text), 0.35 * size)
    return (
        f'<g fill="{ink}" transform="translate({100 * cell[1] + 50} {100 * cell[0] + 50})">'
        f'<text x="{text_at[0]}" y="{text_at[1]}" font-size="{size}">{text}</text>'
        f'<g transform="translate({arrow_at[0]} {arrow_at[1]})">'
        f"{_arrow(clue.arrow.direction, style, ink)}</g></g>"
    )


def _arrow(direction, style, ink):
    """One that is no longer than its head is a triangle or a chevron."""
    length, head, half = 100 * style.arrow, 100 * style.head[0], 100 * style.head[1]
    if style.signs:
        sign = style.signs[list(Direction).index(direction)]
        return f'<text y="{0.33 * length}" font-size="{length}">{sign}</text>'
    (down, right), tip, back = direction.step, length / 2, length / 2 - head
    point = f"M{back} {-half}L{tip} 0L{back} {half}"
    shaft = [f"M{-tip} 0H{tip if style.open_head else back + 1}"] if length > head else []
    shape = (
        _stroke([*shaft, point], ink, style.shaft, 'stroke-linejoin="round"')
        if style.open_head
        else _stroke(shaft, ink, style.shaft) + f'<path d="{point}z"/>'
    )
    return f'<g transform="matrix({right} {down} {-down} {right} 0 0)">{shape}</g>'


def on_page(*boards, columns=2):
    """Under a heading and some lines of text, and over a box for the answer."""
    across, down = (max(board.size[axis] for board in boards) + 50 for axis in (0, 1))
    rows = -(-len(boards) // columns)
    page = Image.new("RGB", (across * min(columns, len(boards)) + 90, down * rows + 260), "#fff")
    pen = ImageDraw.Draw(page)
    pen.text((60, 20), "7. Castle Wall (45 points)", "#000", ImageFont.load_default(28))
    pen.line((60, 60, page.width - 60, 60), "#000", 2)
    words = "Draw 1 loop through some of the 100 cells. Each number counts its segments.\n"
    pen.text((60, 76), words * 3, "#000", ImageFont.load_default(16))
    pen.rectangle((160, page.height - 80, 420, page.height - 40), outline="#000")
    for number, board in enumerate(boards):
        page.paste(board, (60 + number % columns * across, 160 + number // columns * down))
    return page


def photographed(picture, turn=4, slant=0.00012):
    """Turned by so many degrees, seen from one side, blurred and unevenly lit."""
    width, height = size = picture.width * 5 // 4, picture.height * 5 // 4
    sheet = Image.new("RGB", size, "#fff")
    sheet.paste(picture, (picture.width // 8, picture.height // 8))
    sheet = sheet.rotate(turn, Image.Resampling.BICUBIC, fillcolor="#fff")
    terms = (1 + slant * width, 0, 0, slant * height / 2, 1, 0, slant, 0)
    sheet = sheet.transform(
        size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BICUBIC, fillcolor="#fff"
    )
    shadow = Image.linear_gradient("L").resize(size).point(lambda shade: 40 + shade // 4)
    return Image.composite(Image.new("RGB", size, "#210"), sheet, shadow).filter(
        ImageFilter.GaussianBlur(0.7)
    )


def saved(picture, kind="PNG", **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()
