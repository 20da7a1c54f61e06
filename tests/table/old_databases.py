"""Databases as an earlier Tidebox made them."""

from contextlib import contextmanager

import sqlalchemy as sa
from alembic import command, config


@contextmanager
def database_of_version(version, url):
    """A connection to an empty one, which is committed at the end."""
    engine = sa.create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
    with engine.begin() as connection:
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", "tidebox.storage:migrations")
        command.upgrade(settings, version)
        yield connection
    engine.dispose()
