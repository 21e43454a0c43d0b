"""Counting answers: none, one or several, with proof."""

from castlewall.exact.verdict import Result, Verdict, solve

__all__ = ["Result", "Verdict", "solve"]
