"""Penpa+ links. Penpa+ knows only drawing, so clues are read from shading, text and outlines."""

from castlewall.formats.penpa.reader import MARK, read
from castlewall.formats.penpa.writer import write_edit, write_solve

__all__ = ["MARK", "read", "write_edit", "write_solve"]
