"""Contests: timed rounds that a host runs for players who have only a link."""
