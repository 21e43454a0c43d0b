"""The tables of players' copies and their devices. Times are in milliseconds."""

from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Index, Integer, Table, Text

from castlewall.server.records.tables import metadata

copies = Table(
    "copies",
    metadata,
    Column("player", Text, primary_key=True),  # as in `players`, with whose row it expires
    Column("id", Text, nullable=False),  # by which a browser tells it from an earlier one
    Column("revision", BigInteger, nullable=False),  # goes up with every change
    Column("size", Integer, nullable=False),  # of all its records
)

copy_records = Table(
    "copy_records",
    metadata,
    Column("player", Text, ForeignKey("copies.player"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("revision", BigInteger, nullable=False),
    Column("won", Boolean, nullable=False),  # the others are kept only for linked devices
    Column("size", Integer, nullable=False),
    Column("text", Text),  # as the browser stores it; null once it is deleted
)

devices = Table(
    "devices",
    metadata,
    Column("player", Text, ForeignKey("copies.player"), primary_key=True),
    Column("id", Text, primary_key=True),  # a digest of its cookie, or NEVER_LINKED
    Column("system", Text, nullable=False),  # such as iPhone
    Column("added", BigInteger, nullable=False),
    Column("mark", Text, nullable=False),  # its name for the last changes taken from it
)

# The id of a player's only device, which needs no cookie of its own.
NEVER_LINKED = ""

invitations = Table(
    "invitations",
    metadata,
    Column("code", Text, primary_key=True),  # a digest
    Column("player", Text, nullable=False),
    Column("sealed", Text, nullable=False),  # the player's cookie, which only the code can open
    Column("maker", Text, nullable=False),  # the device that made it
    Column("system", Text, nullable=False),  # of that device
    Column("solves", Integer, nullable=False),  # how many that device showed
    Column("taker", Text),  # the one device that can use it, once that is known
    Column("used", Boolean, nullable=False),
    Column("expires", BigInteger, nullable=False),
    Index("invitations_of_player", "player"),
)
