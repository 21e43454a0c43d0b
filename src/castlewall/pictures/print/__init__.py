"""A book of puzzles as a vector PDF. `contents` says what is in it, and `book.pdf` sets it."""
