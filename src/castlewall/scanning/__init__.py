"""Reads boards from pictures: screenshots, photographs and the pages of a PDF.

`files` decodes a file to shades of grey. In those, `outlines` finds the large shapes, `lattice`
counts their rows and columns, and `clues` reads each cell. All but `files` and `pdf` need only the
standard library, and so run in a browser too, which does the decoding itself.
"""
