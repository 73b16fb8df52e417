"""Where this machine is found on the home network. It can change at any time."""

import ipaddress
import re
import socket
from contextlib import suppress
from pathlib import Path

import ifaddr

# What home routers and mDNS put after a machine's name. Nobody outside can register these.
_HOME_DOMAINS = ("local", "lan", "home", "home.arpa", "internal", "localdomain", "fritz.box")
_RESOLVER = Path("/etc/resolv.conf")


def machine() -> str:
    return socket.gethostname().lower().partition(".")[0]


def number() -> str | None:
    """The likeliest address at home. Containers and VPNs rarely use 192.168."""
    own = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    addresses = (ipaddress.ip_address(ip) for ip in own if isinstance(ip, str))
    usable = (str(a) for a in addresses if not (a.is_loopback or a.is_link_local or a.is_global))
    return max(usable, key=lambda address: address.startswith("192.168."), default=None)


def is_own(name: str) -> bool:
    """Avahi counts up a name that is taken, and a router tells its domain with the address."""
    first, _, domain = name.removesuffix(".").partition(".")
    if domain == "local":
        return re.fullmatch(rf"{re.escape(machine())}(-\d+)?", first) is not None
    return first == machine() and (domain in ("", *_HOME_DOMAINS) or domain in _searched())


def _searched() -> list[str]:
    lines = []
    with suppress(OSError):
        lines = re.findall(r"(?m)^(?:search|domain)\s(.*)", _RESOLVER.read_text(errors="replace"))
    return [domain.removesuffix(".") for domain in " ".join(lines).lower().split()]
