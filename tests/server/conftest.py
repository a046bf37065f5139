import os
import uuid

import pytest

from tests.harness.arena import HURRY, Arena


@pytest.fixture(
    scope="module", params=["sqlite", pytest.param("postgres", marks=pytest.mark.database)]
)
def either_arena(request, tmp_path_factory):
    """A module's own arena: on SQLite, and again on the server that SPORTSGAME_POSTGRES names."""
    folder = tmp_path_factory.mktemp(request.param) / "arena"
    if request.param == "sqlite":
        with Arena(folder) as arena:
            yield arena
        return
    address = os.environ.get("SPORTSGAME_POSTGRES")
    if not address:
        pytest.skip("SPORTSGAME_POSTGRES is not set, as in: host=127.0.0.1 port=5432 user=me")
    import psycopg

    from sportsgame.cli.arena import make_folder

    name = f"sportsgame_{uuid.uuid4().hex}"
    database = {
        key.upper(): value for key, value in psycopg.conninfo.conninfo_to_dict(address).items()
    }
    database.update(ENGINE="django.db.backends.postgresql", NAME=name)
    make_folder(folder)
    (folder / "server/conf/settings.py").write_text(f"{HURRY}DATABASES = {{'default': {database}}}")
    with psycopg.connect(address, dbname="postgres", autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        try:
            with Arena(folder, None) as arena:
                assert (
                    arena.run("from django.db import connection; connection.vendor") == "postgresql"
                )
                yield arena
        finally:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")
