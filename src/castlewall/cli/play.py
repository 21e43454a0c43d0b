"""`castlewall play`."""

from castlewall.cli.serve import server_command

play = server_command(
    """Start the game and open it in your browser.

    To play on a phone in the same network too: castlewall play --host 0.0.0.0
    """,
    open_browser=True,
)
