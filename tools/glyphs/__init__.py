"""Trains the glyph model of the picture reader, on clues that it draws itself."""
