import io
import json
import struct
import sys
import zlib
from functools import partial

import pytest
from PIL import Image, ImageOps
from reportlab.pdfgen.canvas import Canvas

from castlewall import PuzzleError, PuzzleWarning, convert, make_book, read_picture
from castlewall.formats import own_json
from castlewall.scanning import limits
from castlewall.scanning.clues import swapped
from castlewall.service import perform
from tests.scanning.boards import MIXED, SOUND, scan_request
from tests.support.command import castlewall, castlewall_process
from tests.support.painter import on_page, paint, saved

PICTURE = paint(SOUND)


def blank_pdf(pages, **options):
    canvas = Canvas(file := io.BytesIO(), **options)
    for _ in range(pages):
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def png_that_claims(width, height, tag=b""):
    data = bytearray(saved(Image.new("1", (8, 8))))
    data[16:24] = struct.pack(">II", width, height)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    tag = b"prVt" + tag
    data[33:33] = struct.pack(">I", len(tag) - 4) + tag + struct.pack(">I", zlib.crc32(tag))
    return bytes(data)


def jpeg_that_claims(side, mode="RGB", scan=b"\xff\xda\0\x0c\3", **options):
    data = saved(Image.new(mode, (24, 40)), "JPEG", subsampling=0, **options)
    data = data.replace(struct.pack(">BHH", 8, 40, 24), struct.pack(">BHH", 8, side, side), 1)
    return data.replace(b"\xff\xda\0\x0c\3", scan, 1)


def webp_that_claims(side):
    data = saved(Image.new("RGB", (8, 8)), "WEBP")
    return data[:26] + struct.pack("<HH", side, side) + data[30:]


def transparent(picture):
    ink = Image.new("RGBA", picture.size, "#000")
    ink.putalpha(ImageOps.invert(picture.convert("L")))
    return ink


FILES = {
    "png": lambda: saved(PICTURE),
    "jpeg": lambda: saved(PICTURE, "JPEG"),
    "progressive": lambda: saved(PICTURE, "JPEG", progressive=True),
    "cmyk": lambda: saved(PICTURE.convert("CMYK"), "JPEG"),
    "webp": lambda: saved(PICTURE, "WEBP"),
    "pdf": lambda: saved(PICTURE, "PDF"),
    "transparent": lambda: saved(transparent(PICTURE)),
    "16 bits": lambda: saved(PICTURE.convert("I").point(lambda v: v * 257).convert("I;16")),
    "large": lambda: saved(PICTURE.resize((3000, 3000), Image.Resampling.BILINEAR), "JPEG"),
}


@pytest.mark.parametrize("kind", FILES)
def test_a_file_of_each_kind_gives_its_puzzle_and_a_note(kind):
    note = r"Board 1, 10×10, .* one answer\. Check the least sure cells: row \d+, column \d+; row"
    with pytest.warns(PuzzleWarning, match=note):
        assert read_picture(FILES[kind]()) == [SOUND]


@pytest.mark.parametrize("kind", ["JPEG", "WEBP", "PNG"])
@pytest.mark.parametrize(("tag", "turn"), [(6, 90), (3, 180), (8, 270)])
def test_a_phones_rotation_tag_is_obeyed(kind, tag, turn):
    (exif := Image.Exif())[0x112] = tag
    assert read_picture(saved(PICTURE.rotate(turn, expand=True), kind, exif=exif)) == [SOUND]


def test_a_dark_pictures_note_offers_the_other_reading():
    with pytest.warns(PuzzleWarning, match="swapped black and white") as notes:
        read_picture(saved(ImageOps.invert(PICTURE)))
    assert str(notes[0].message).endswith(convert(swapped(SOUND)))


def test_our_own_book_reads_back_whole_without_its_ornaments_and_answers():
    puzzles = [SOUND, SOUND]
    assert read_picture(make_book(puzzles, per_page=2)) == puzzles


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: saved(on_page(Image.new("RGB", (300, 300), "#fff"))), "no Castle Wall board"),
        (lambda: saved(PICTURE, "GIF"), "not a PNG, JPEG, WebP or PDF"),
        (lambda: saved(PICTURE)[:3000], "damaged"),
        (lambda: saved(PICTURE, "WEBP")[:3000], "damaged"),
        (lambda: blank_pdf(1)[:300], "PDF is damaged"),
        (lambda: blank_pdf(1, encrypt="secret"), "password"),
        (lambda: blank_pdf(101), "100 pages"),
        (lambda: png_that_claims(8001, 8000), "64 megapixels"),
        (lambda: png_that_claims(60_000, 60_000), "64 megapixels"),
        (lambda: png_that_claims(1, 60_000_000), "65535 pixels each way"),
        (lambda: png_that_claims(60_000_000, 1), "65535 pixels each way"),
        (lambda: jpeg_that_claims(7400, progressive=True), "this kind may have 54 megapixels"),
        (lambda: jpeg_that_claims(7400, scan=b"\xff\xda\0\x0c\1"), "kind may have 54 megapixels"),
        (lambda: jpeg_that_claims(6200, "CMYK", progressive=True), "kind may have 37 megapixels"),
        (lambda: png_that_claims(8000, 8000, bytes(49_000_000)), "kind may have 60 megapixels"),
        (lambda: webp_that_claims(4700), "this kind may have 21 megapixels"),
        (lambda: saved(PICTURE).ljust(limits.MAX_BYTES + 1, b"\0"), "64 MB"),
    ],
)
def test_what_cannot_be_read_is_refused_in_words(data, cause):
    with pytest.raises(PuzzleError, match=cause):
        read_picture(data())


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps a process's memory")
def test_a_small_pdf_that_unpacks_to_too_much_is_refused():
    packing = zlib.compressobj(1)
    stream = b"".join(packing.compress(b" " * 10**6) for _ in range(600)) + packing.flush()
    pdf = (
        b"%%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        b"2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        b"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R>>endobj\n"
        b"4 0 obj<</Filter/FlateDecode/Length %d>>stream\n%b\nendstream endobj\n"
        b"trailer<</Root 1 0 R>>"
    ) % (len(stream), stream)
    with pytest.raises(PuzzleError, match="too much memory"):
        read_picture(pdf)


def test_a_command_takes_a_picture_as_a_file_or_on_standard_input(tmp_path):
    (file := tmp_path / "page.txt").write_bytes(saved(on_page(PICTURE, paint(MIXED))))
    (blank := tmp_path / "blank.png").write_bytes(saved(Image.new("L", (99, 99))))
    done = castlewall("convert", file, blank, "-", "--to", "puzzlink", stdin=saved(PICTURE))
    assert (done.code, done.out.split()) == (2, [convert(each) for each in (SOUND, MIXED, SOUND)])
    first, second, refusal, third = done.err.splitlines()
    assert f"{file}: Board 1" in first and "one answer" in third and "no answer" in second
    assert f"{blank}: no Castle Wall board" in refusal
    assert "2 puzzles, not one" in castlewall("render", file).err


def scan(picture, **more):
    reply = perform("scan", json.dumps(scan_request(picture) | more))
    return reply.status, json.loads(reply.json)


def test_the_operation_tells_the_boards_and_where_they_are_but_no_answer():
    _, found = scan(PICTURE)
    [board] = found["boards"]
    assert board.keys() == {"puzzle", "corners", "unsure", "dark", "has_wall"}
    assert own_json.from_json(board["puzzle"]) == SOUND
    assert board["corners"][0] == pytest.approx([10.8, 10.8], abs=1)


@pytest.mark.parametrize("fault", [{"shades": "?"}, {"shades": "AAAA"}, {"width": 7}])
def test_the_operation_refuses_shades_that_are_not_the_picture(fault):
    assert scan(PICTURE, **fault) == (422, {"detail": "The picture is damaged, or cut short."})


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps a process's memory")
def test_a_large_photograph_is_read_and_a_larger_refused_in_400_mb(tmp_path):
    import resource

    def convert_capped(data):
        (tmp_path / "file").write_bytes(data)
        cap = partial(resource.setrlimit, resource.RLIMIT_AS, (400_000_000,) * 2)
        return castlewall_process("convert", tmp_path / "file", "--to", "puzzlink", preexec_fn=cap)

    sheet = on_page(PICTURE).resize((6200, 8100), Image.Resampling.BILINEAR)
    largest = sheet.convert("RGBA").resize((7000, 9140), Image.Resampling.BILINEAR)
    for data in (
        saved(sheet, "JPEG"),
        saved(sheet, "PNG", compress_level=1),
        saved(sheet, "JPEG", progressive=True, subsampling=0),
        saved(largest.convert("RGB"), "JPEG", subsampling=0),
        saved(largest, "PNG", compress_level=1).ljust(limits.MAX_BYTES, b"\0"),
        saved(sheet.resize((4000, 5250), Image.Resampling.BILINEAR), "WEBP", method=0),
    ):
        assert convert_capped(data).out.split() == [convert(SOUND)]
    wide = saved(Image.new("RGBA", (limits.MAX_SIDE, 976), "#fff"), compress_level=1)
    assert "no Castle Wall board" in convert_capped(wide).err
    assert "64 megapixels" in convert_capped(saved(Image.new("1", (20_000, 20_000)))).err
    assert "64 MB" in convert_capped(saved(PICTURE).ljust(70_000_000, b"\0")).err
    assert "no Castle Wall board" in convert_capped(blank_pdf(100)).err
