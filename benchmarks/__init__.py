"""Measurements of speed and memory. docs/performance.md has what they showed."""
