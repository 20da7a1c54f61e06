"""What an administrator types, and what a monitor asks."""

import socket

import pytest

from tests.table.pages import api
from tidebox.cli.place import check_addresses
from tidebox.engine.errors import OptionError
from tidebox.storage.database import DatabaseError, open_database
from tidebox.storage.location import locate


@pytest.mark.parametrize("path", ["health", ""])
def test_head_is_answered_as_get_is(server, path):
    got, head = api(server, "GET", path), api(server, "HEAD", path)
    assert (got.status_code, head.status_code, head.content) == (200, 200, b"")
    assert head.headers["content-type"] == got.headers["content-type"]


def test_behind_a_proxy_a_busy_port_is_an_error(run, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        port = str(squatter.getsockname()[1])
        ran = run("--no-browser", "--data", "games", "--port", port, "--url", "https://a.invalid")
    assert ran.returncode == 2
    assert f"Port {port} is not free" in ran.stderr
    assert not (tmp_path / "games").exists()


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        *(
            (f"postgresql://u:xyzzy{odd}plugh@HOST/db", "write @ as %40")
            for odd in ["@", "@/", "@:", "@?", "@@", "/@", "@a/b?c="]
        ),
        *(
            (f"postgresql://u:xyzzy{odd}plugh@HOST/db", '"u" does not exist')
            for odd in ["/", ":", "?", "#", "%", "%40", "[", "ü"]
        ),
        ("postgresql://HOST/db?user=u&password=xyzzy@plugh", '"u" does not exist'),
        ("postgresql://u@HOST/db?password=xyzzy&plugh=1", "write & as %26"),
        ("postgresql://u:xyzzy\udcffplugh@HOST/db", "must be postgresql"),
        ("postgresql://u:xyzzy/plugh", "must be postgresql"),
        ("postgresql:/u:xyzzy@HOST/db", "must be postgresql"),
        ("user=u password=xyzzy", "must be postgresql"),
        ("sqlite://u:xyzzy@HOST/db", "must be postgresql"),
    ],
    ids=ascii,
)
def test_no_part_of_a_password_is_printed(postgres_server, address, cause):
    with pytest.raises(DatabaseError, match=cause) as raised:
        open_database(address.replace("HOST", postgres_server.host))
    assert "xyzzy" not in str(raised.value)
    assert "plugh" not in str(raised.value)


def test_an_at_sign_is_welcome_where_it_cannot_be_misread():
    url = locate("postgres://ann@cloud:a%40b@db.invalid/games?application_name=me@home")
    assert (url.username, url.password, url.host) == ("ann@cloud", "a@b", "db.invalid")
    assert url.query == {"application_name": "me@home"}


def test_an_address_in_the_wrong_place_is_not_quoted(run):
    address = "postgresql://u:xyzzy@127.0.0.1:0/db"
    for wrong in (["--data", address], [f"--url={address}"], ["backup", address]):
        with pytest.raises(OptionError, match="goes after --database"):
            check_addresses(wrong)
    check_addresses(["--database", address, "backup", "file", f"--database={address}"])
    for split in ("postgresql://u:my xyzzy@127.0.0.1:0/db", "user=u password=xyzzy"):
        with pytest.raises(DatabaseError, match="must be postgresql://"):
            check_addresses(["--database", *split.split()])
    ran = run(address)
    assert (ran.returncode, "xyzzy" in ran.stdout + ran.stderr) == (2, False)
