"""Making the database fail, within a test that runs in process."""

from contextlib import contextmanager
from unittest.mock import patch

from django.db import OperationalError, connection

from sportsgame.mud import rollback


@contextmanager
def writes_refused(only=""):
    """Refuse every write, or `only` those whose SQL has some text."""

    def read_only(execute, sql, *arguments):
        connection.validate_no_broken_transaction()  # as Django does, before the database is asked
        if sql.startswith(("INSERT", "UPDATE", "DELETE")) and only in sql:
            raise OperationalError("database or disk is full")
        return execute(sql, *arguments)

    with connection.execute_wrapper(read_only):
        yield


@contextmanager
def settling_fails_at_its_commit():
    """Let every hook run and write, and then lose it all, as a full disk does."""
    real = rollback.transaction.atomic

    @contextmanager
    def failing():
        statements = []

        def note(execute, sql, *arguments):
            statements.append(sql)
            return execute(sql, *arguments)

        with real(), connection.execute_wrapper(note):
            yield
            if any(sql.startswith("UPDATE") and '"settled"' in sql for sql in statements[:1]):
                raise OperationalError("database or disk is full")

    with patch.object(rollback, "transaction") as stand_in:
        stand_in.atomic = failing
        yield
