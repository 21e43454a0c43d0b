"""One module for each family of techniques: its records, its finders and its evidence."""
