"""This machine's own names and addresses."""

import socket
from ipaddress import IPv4Address

import ifaddr

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "utun", "tun")


def own_hosts() -> list[str]:
    """Every way that this machine can appear in a Host header."""
    name = socket.gethostname().lower()
    hosts = [".localhost", "127.0.0.1", "[::1]", "0.0.0.0", name]
    hosts += [f"{name.partition('.')[0]}.{domain}" for domain in ("local", "lan", "home")]
    for adapter in ifaddr.get_adapters():
        hosts += [ip.ip if isinstance(ip.ip, str) else f"[{ip.ip[0]}]" for ip in adapter.ips]
    return hosts


def network_address() -> str | None:
    """The address that a friend on the same network is likeliest to reach."""
    found = [
        (adapter.name.startswith(_VIRTUAL_ADAPTERS), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
    ]
    found.sort(key=lambda item: (item[0], item[1].is_link_local, not item[1].is_private))
    return str(found[0][1]) if found else None
