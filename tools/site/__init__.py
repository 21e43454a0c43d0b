"""Builds the static site: the client, ready boards, and the engine as a browser can run it."""
