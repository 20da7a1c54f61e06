"""The names that the server answers to, and requests as proxies and tunnels pass them on."""

import json
import socket
from types import SimpleNamespace

import pytest
from websockets.sync.client import connect

from tests.nginx import running_nginx, spare_port
from tests.playing import play_out
from tests.serving import PATIENCE_SECONDS, Server, cookie
from tests.table.pages import api
from tests.table.test_server import WISH
from tidebox import OptionError, load
from tidebox.server.address import Site
from tidebox.table.messages.from_page import MOST_MESSAGE_BYTES

NAME = "spiele.xn--mller-kva.example"


@pytest.mark.parametrize(
    ("host", "alone", "shared"),
    [
        ("localhost:8437", True, True),
        ("LocalHost.:8437", True, True),
        ("[0:0::0001]:8437", True, True),
        ("192.168.1.20:8437", False, True),
        ("[fe80::1]:8437", False, True),
        ("laptop:8437", False, True),
        ("Laptop.local", False, True),
        ("laptop.local.", False, True),
        ("rebound.example.com", False, False),
        ("laptop.local.example.com", False, False),
        ("rebound.example.com@localhost", False, False),
        ("localhost:port", False, False),
        ("localhost:0", False, False),
        (".", False, False),
        ("", False, False),
    ],
)
def test_sharing_answers_to_home_names_and_never_to_a_public_one(host, alone, shared):
    assert (Site().answers_to(host), Site(share=True).answers_to(host)) == (alone, shared)


@pytest.mark.parametrize(
    ("url", "sent"),
    [
        ("https://spiele.müller.example", f"https://{NAME}"),
        ("https://spiele.mu\u0308ller.example", f"https://{NAME}"),
        ("https://spiele.m%C3%BCller.example", f"https://{NAME}"),
        (" HTTPS://Spiele.MÜLLER.example.:443/ ", f"https://{NAME}"),
        (f"https://{NAME.upper()}:8443", f"https://{NAME}:8443"),
        ("https://spaß.example", "https://xn--spa-7ka.example"),
        ("https://\uff47ames\u3002example", "https://games.example"),
        ("https://🐧.example", "https://xn--vo8h.example"),
        ("http://our_games.example:80", "http://our_games.example"),
        ("http://games.example:443", "http://games.example:443"),
        ("https://[2001:DB8:0:0::01]:443", "https://[2001:db8::1]"),
    ],
)
def test_a_public_address_is_known_as_browsers_send_it_however_it_was_typed(url, sent):
    site, (scheme, host) = Site(url=url), sent.split("://")
    assert site.answers_to(host)
    assert site.link("CODE", host) == f"{sent}/#/join/CODE"
    # A proxy may pass the name on, or put the server's own in its place.
    for seen in (host, host.upper(), "127.0.0.1:8437"):
        assert site.is_own_page(sent, seen)
        assert not site.is_own_page(f"{scheme}://{site.public.name}:1", seen)
        assert not site.is_own_page(f"{scheme}://spiele.muller.example", seen)
    assert not site.answers_to("spass.example")


@pytest.mark.parametrize(
    "url",
    [
        "games.example.org",
        "ftp://a",
        "ftp://a:21",
        "https://a/games",
        "https://[",
        "https://a:port",
        "https://a..b",
        "https://a b",
        "https://",
    ],
)
def test_a_wrong_public_address_is_refused(url):
    with pytest.raises(OptionError, match="--url must be like"):
        Site(url=url)


@pytest.mark.parametrize(
    ("url", "share", "host", "is_secure"),
    [
        ("https://games.example", False, "games.example", True),
        ("https://games.example", True, "games.example", True),
        ("https://games.example", True, "192.168.1.20:8437", False),
        ("https://games.example", True, "games.example:8437", False),
        ("https://games.example:8443", False, "games.example", True),
        ("https://127.0.0.1:8443", False, "127.0.0.1:8437", False),
        ("https://laptop.local", True, "laptop.local", False),
        ("http://games.example", False, "games.example", False),
    ],
)
def test_a_key_is_kept_to_https_only_where_it_never_comes_by_http(url, share, host, is_secure):
    assert Site(share, url).is_secure(host) == is_secure


def in_chunks(data, size=1000):
    return (data[at : at + size] for at in range(0, len(data), size))


def test_a_request_is_counted_whether_or_not_it_states_its_length(server):
    record = play_out(load("penguin-plunge"), 1).as_text().encode()
    for path, body in (("api/tables", json.dumps(WISH).encode()), ("api/records", record)):
        assert api(server, "POST", path, content=in_chunks(body)).status_code == 201
    longest = b'{"code": "000000"}'.ljust(MOST_MESSAGE_BYTES)
    for spelt in (bytes, in_chunks):
        assert api(server, "POST", "api/join", content=spelt(longest)).status_code == 404
        refused = api(server, "POST", "api/join", content=spelt(longest + b" "))
        assert refused.status_code == 413
        assert f"at most {MOST_MESSAGE_BYTES} bytes" in refused.json()["message"]


def test_an_endless_request_is_refused_at_the_limit_and_a_broken_one_is_forgotten(server):
    head = b"POST /api/join HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n"
    chunk = b"400\r\n" + b" " * 0x400 + b"\r\n"
    with socket.create_connection(("127.0.0.1", server.port)) as broken:
        broken.sendall(head + chunk)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as endless:
        endless.sendall(head + chunk * (MOST_MESSAGE_BYTES // 0x400 + 1))
        assert endless.recv(12) == b"HTTP/1.1 413"


def test_a_game_is_played_behind_the_manuals_nginx(tmp_path):
    port = spare_port()
    flags = ["--url", f"https://Spiele.Müller.example:{port}/"]
    with Server(tmp_path, flags=flags) as server, running_nginx(tmp_path, port, server.port):
        proxy = SimpleNamespace(address=f"http://127.0.0.1:{port}/")
        origin = f"https://{NAME}:{port}"
        browser = {"host": f"{NAME}:{port}", "origin": origin}
        assert f"{origin}/#/join/" in server.output

        stranger = {"cookie": ""}
        given = api(proxy, "GET", "api/games", headers=browser | stranger).headers["set-cookie"]
        assert given.endswith("; Secure")
        assert "Secure" not in api(server, "GET", "", headers=stranger).headers["set-cookie"]
        foreign = browser | {"origin": f"https://{NAME}:1"}
        assert api(proxy, "GET", "api/games", headers=foreign).status_code == 403

        wish = in_chunks(json.dumps(WISH).encode(), 9)
        table = api(proxy, "POST", "api/tables", headers=browser, content=wish).json()["id"]
        with connect(
            f"ws://{NAME}:{port}/api/tables/{table}/socket",
            sock=socket.create_connection(("127.0.0.1", port)),
            origin=origin,
            additional_headers=cookie("host"),
            proxy=None,
        ) as page:
            assert json.loads(page.recv(PATIENCE_SECONDS))["type"] in ("welcome", "pong")

        # As under HTTP/3, the name is in the request's target, and there is no Host header.
        with socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS) as line:
            line.sendall(f"GET {origin}/api/games HTTP/1.0\r\nOrigin: {origin}\r\n\r\n".encode())
            assert line.recv(12) == b"HTTP/1.1 200"
