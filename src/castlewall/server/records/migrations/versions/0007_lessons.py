"""Short codes, practice rounds, outages, and the players' work for the host to see."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

KEPT = 14 * 24 * 3600 * 1000


def upgrade() -> None:
    def column(name: str, kind: type[sa.types.TypeEngine[int]]) -> sa.Column[int]:
        return sa.Column(name, kind, nullable=False, server_default="0")

    def flag(name: str) -> sa.Column[bool]:
        return sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false())

    for name in ("made", "missed", "reports"):
        op.add_column("contests", column(name, sa.BigInteger))
    op.add_column("contests", sa.Column("short_code", sa.Text, nullable=False, server_default=""))
    op.add_column("contests", sa.Column("attended", sa.BigInteger))
    op.add_column("contests", flag("practice"))
    op.add_column("contestants", column("removals", sa.Integer))
    op.add_column("contestants", flag("late"))
    op.execute(f"UPDATE contests SET made = COALESCE(started, expires - {KEPT})")
    _give_short_codes(op.get_bind())
    op.create_index("contest_by_short_code", "contests", ["short_code"], unique=True)
    op.create_table(
        "contest_work",
        sa.Column("contest", sa.Text, sa.ForeignKey("contests.code"), primary_key=True),
        sa.Column("entry", sa.Integer, primary_key=True),
        sa.Column("board", sa.Integer, primary_key=True),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("steps", sa.Integer, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("report", sa.BigInteger, nullable=False),
        sa.Column("arrived", sa.BigInteger, nullable=False),
    )
    op.create_index("work_by_report", "contest_work", ["contest", "report"])


def _give_short_codes(connection: sa.Connection) -> None:
    codes = connection.scalars(sa.text("SELECT code FROM contests")).all()
    short: set[str] = set()
    while len(short) < len(codes):
        short.add("".join(secrets.choice("BCDFGHJKLMNPQRSTVWXZ") for _ in range(8)))
    giving = sa.text("UPDATE contests SET short_code = :short WHERE code = :code")
    for code, letters in zip(codes, short, strict=True):
        connection.execute(giving, {"code": code, "short": letters})
