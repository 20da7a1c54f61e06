"""Where this server can be reached, and the names that it answers to."""

import ipaddress
import re
from dataclasses import dataclass, replace
from typing import Self
from urllib.parse import unquote, urlsplit

import idna
import ifaddr
import segno

from tidebox.engine.errors import OptionError, quoted

LOOPBACK = "127.0.0.1"
_OWN_NAMES = {"localhost", LOOPBACK, "[::1]"}
_USUAL_PORTS = {"http": 80, "https": 443}
# Nobody can register these, so no outside site can point one at this machine.
_HOME_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".test", ".fritz.box")
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "hyper-v")


@dataclass(frozen=True)
class Origin:
    """A site's address in its normal form, so that all the ways to spell it are equal."""

    scheme: str
    name: str
    port: int

    @classmethod
    def of(cls, url: str) -> Self | None:
        """`None` if it is no address of a site's root."""
        try:
            parts = urlsplit(url.strip())
            port = _USUAL_PORTS[parts.scheme] if parts.port is None else parts.port
            name = _normal(unquote(parts.hostname or ""))
        except (ValueError, KeyError):
            return None
        is_root = parts.scheme in _USUAL_PORTS and parts.path in ("", "/")
        return cls(parts.scheme, name, port) if is_root and port else None

    def __str__(self) -> str:
        port = "" if self.port == _USUAL_PORTS[self.scheme] else f":{self.port}"
        return f"{self.scheme}://{self.name}{port}"


class Site:
    """`share` opens it to the local network. `url` is its address behind a reverse proxy.

    A `host` is the `Host` header of a request.
    """

    def __init__(self, share: bool = False, url: str | None = None) -> None:
        self.share = share
        self.public = None if url is None else Origin.of(url)
        if url is not None and self.public is None:
            raise OptionError(f"--url must be like https://games.example.org, not {quoted(url)}.")

    @property
    def reaches_others(self) -> bool:
        return self.share or self.public is not None

    def answers_to(self, host: str) -> bool:
        asked = Origin.of(f"http://{host}")
        if asked is None or "@" in host:
            return False
        name = asked.name
        if name in _OWN_NAMES or (self.public and name == self.public.name):
            return True
        return self.share and _is_at_home(name)

    def is_own_page(self, origin: str, host: str) -> bool:
        page = Origin.of(origin)
        return page is not None and page in (self.public, Origin.of(f"{page.scheme}://{host}"))

    def is_secure(self, host: str) -> bool:
        """Whether a request came by a public https address, which a proxy may give without its
        port. A shared server may also be reached by http under a home name, with one cookie."""
        public, asked = self.public, Origin.of(f"https://{host}")
        if public is None or public.scheme != "https" or (self.share and _is_at_home(public.name)):
            return False
        return asked in (public, replace(public, port=_USUAL_PORTS["https"]))

    def link(self, code: str, host: str) -> str:
        """The link that joins a table, for a page that knows this server as `host`."""
        origin = self.public or Origin.of(f"http://{host}")
        if self.share and origin and not self.public and origin.name in _OWN_NAMES:
            origin = replace(origin, name=network_address())
        return f"{origin}/#/join/{code}"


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


def _normal(name: str) -> str:
    """As browsers send it: by UTS 46, which unlike Python's `idna` codec keeps an ß."""
    if ":" in name:
        return f"[{ipaddress.IPv6Address(name)}]"
    labels = idna.uts46_remap(name, std3_rules=False).removesuffix(".").split(".")
    spelt = ".".join(a if a.isascii() else f"xn--{a.encode('punycode').decode()}" for a in labels)
    if not re.fullmatch(r"[\w-]+(\.[\w-]+)*", spelt):
        raise ValueError(name)
    return spelt


def _is_at_home(name: str) -> bool:
    try:
        ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return "." not in name or name.endswith(_HOME_ENDINGS)
    return True
