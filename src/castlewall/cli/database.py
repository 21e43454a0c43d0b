"""A server's database, for the commands that look into it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from castlewall.errors import OperatorError

if TYPE_CHECKING:
    from sqlalchemy import Connection


@contextmanager
def opened(path_or_url: str) -> Iterator["Connection"]:
    from castlewall.server.records.database import Database, DatabaseAway

    database = Database(path_or_url)
    if database.file and not database.file.exists():
        raise OperatorError(f"there is no database at {database.file}")
    try:
        if not database.holds_records():
            raise OperatorError("no Castle Wall server has used this database")
        with database.transaction() as connection:
            yield connection
    except DatabaseAway as error:
        raise OperatorError(f"the database cannot be used: {error}") from None
    finally:
        database.close()
