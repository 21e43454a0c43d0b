"""Commands that make the package's data."""
