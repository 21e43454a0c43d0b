"""The tables of shared boards. Times are in milliseconds."""

from sqlalchemy import JSON, BigInteger, Column, ForeignKey, Index, Integer, Table, Text

from castlewall.server.records.tables import metadata

shared_boards = Table(
    "shared_boards",
    metadata,
    Column("code", Text, primary_key=True),
    Column("puzzle", JSON, nullable=False),
    Column("fingerprint", Text, nullable=False),
    Column("expires", BigInteger, nullable=False),
    Index("shared_board_expiry", "expires"),
)

shared_seats = Table(
    "shared_seats",
    metadata,
    Column("code", Text, ForeignKey("shared_boards.code"), primary_key=True),
    Column("seat", Integer, primary_key=True),
    Column("player", Text, nullable=False),  # a hash of the secret that their tab keeps
    Column("line", Text, nullable=False),  # the connection by which they last came
    Column("until", BigInteger, nullable=False),  # their server renews it while they stay
)

shared_moves = Table(
    "shared_moves",
    metadata,
    Column("code", Text, ForeignKey("shared_boards.code"), primary_key=True),
    Column("seq", Integer, primary_key=True),  # from 1, with none left out
    Column("id", Text, nullable=False),  # its player's name for it, by which a repeat is known
    Column("player", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("writes", JSON, nullable=False),
)
