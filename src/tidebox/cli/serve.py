"""Starts the server, and tells whoever started it where to find it."""

import logging
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from tidebox.server.address import LOOPBACK, Site, qr_code
from tidebox.server.app import make_app
from tidebox.server.bot_workers import read_own_bots
from tidebox.server.owner_key import OwnerKey
from tidebox.server.serve import STOPPING_SECONDS, listen, serve
from tidebox.server.workers import Workers
from tidebox.storage.database import open_database
from tidebox.storage.sql_store import SqlStore
from tidebox.table.lobby import Lobby


def start_server(
    where: Path | str,
    folder: Path,
    port: int,
    share: bool,
    url: str | None,
    keep_days: int | None,
    bots: Sequence[str],
    browser: bool,
) -> None:
    site = Site(share, url)
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    # The port first, so that a start which fails on it has not migrated another server's database.
    with (
        listen(port, share, exactly=url is not None) as listener,
        closing(open_database(where)) as database,
    ):
        store = SqlStore(database)
        lobby = Lobby(store, Workers(), read_own_bots(bots, store.has_seated))
        key = OwnerKey(folder)
        taken = listener.getsockname()[1]
        address = f"http://{LOOPBACK}:{taken}/"

        def announce() -> None:
            if port not in (0, taken):
                print(f"Port {port} is not free, so Tidebox took {taken}.")
            if site.reaches_others:
                _invite(site.link(lobby.front_door, f"{LOOPBACK}:{taken}"))
            # What is printed for a service or a container ends up in a log.
            _tell_owner(key, address if sys.stdout.isatty() and url is None else None)
            print(f"Tidebox is open at {address}")
            print(f"Games are saved in {database.place}. Press Ctrl+C to stop.", flush=True)
            if browser:
                link = f"{address}#/owner/{key.ticket()}"
                threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

        def hurry() -> None:
            database.give_up_after(STOPPING_SECONDS - 1)

        serve(make_app(lobby, store, site, key, keep_days), listener, announce, hurry)


def _tell_owner(key: OwnerKey, address: str | None) -> None:
    if key.file:
        print(f"The owner's key, which shows every game under any address, is in {key.file}")
    else:
        print("The owner's key cannot be kept. For one that lasts, give --data a writable folder.")
    if address:
        print(f"This link uses it, so keep it to yourself: {address}#/owner/{key.secret}")


def _invite(link: str) -> None:
    qr_code(link).terminal(compact=True, border=2)
    print(f"Scan this on another device, or open {link}, to join the game that is being played.")
    if f"//{LOOPBACK}:" in link:
        print("This computer seems to be on no network, so other devices cannot reach it yet.")
