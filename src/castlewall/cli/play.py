"""`castlewall play`."""

from castlewall.cli.serve import server_command

play = server_command(
    """Start the game and open it in your browser.

    Only this computer can open it, until you let other devices in on the page of a contest or a
    shared board. Example: castlewall play --port 8080
    """,
    open_browser=True,
)
