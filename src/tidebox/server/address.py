"""Where this server can be reached, and the names that it answers to."""

import ipaddress
from contextlib import suppress
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr
import segno

from tidebox.engine.errors import OptionError, quoted

LOOPBACK = "127.0.0.1"
_OWN_NAMES = {"localhost", LOOPBACK, "::1"}
# Nobody can register these, so no outside site can point one at this machine.
_HOME_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".test", ".fritz.box")
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "hyper-v")


@dataclass(frozen=True)
class Site:
    """`share` opens it to the local network. `url` is its address behind a reverse proxy."""

    share: bool = False
    url: str | None = None

    def __post_init__(self) -> None:
        if self.url is None:
            return
        with suppress(ValueError):
            parts = urlsplit(self.url)
            if parts.scheme in ("http", "https") and parts.hostname and parts.path in ("", "/"):
                return
        raise OptionError(f"--url must be like https://games.example.org, not {quoted(self.url)}.")

    @property
    def reaches_others(self) -> bool:
        return self.share or self.url is not None

    def answers_to(self, host: str) -> bool:
        name = _name_in(f"//{host}")
        if name is None:
            return False
        if name in _OWN_NAMES or (self.url and name == _name_in(self.url)):
            return True
        return self.share and (_is_address(name) or "." not in name or name.endswith(_HOME_ENDINGS))

    def link(self, code: str, host: str) -> str:
        """The link that joins a table, for a page that knows this server as `host`."""
        if self.url:
            return f"{self.url.rstrip('/')}/#/join/{code}"
        if self.share and _name_in(f"//{host}") in _OWN_NAMES:
            host = f"{network_address()}:{urlsplit(f'//{host}').port or 80}"
        return f"http://{host}/#/join/{code}"


def network_address() -> str:
    """This machine's likeliest address on the home network, read without sending a packet."""
    found = [
        (any(word in adapter.nice_name.lower() for word in _VIRTUAL_ADAPTERS), address)
        for adapter in ifaddr.get_adapters()
        for address in (ipaddress.ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str))
        if not address.is_loopback and not address.is_link_local
    ]
    found.sort(key=lambda a: (a[0], not a[1].is_private, not str(a[1]).startswith("192.168.")))
    return str(found[0][1]) if found else LOOPBACK


def qr_code(link: str) -> segno.QRCode:
    return segno.make_qr(link, error="m")


def _name_in(url: str) -> str | None:
    try:
        parts = urlsplit(url)
        return parts.hostname if parts.port != 0 else None
    except ValueError:
        return None


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True
