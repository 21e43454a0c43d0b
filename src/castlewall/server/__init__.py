"""The web server. Engine workers import `pool.worker` from here, so this file loads nothing."""
