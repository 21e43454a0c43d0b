"""The web server. Engine workers import `jobs` from here, so this file loads nothing."""
