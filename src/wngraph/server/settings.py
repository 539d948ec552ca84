"""The managed server's ports, memory and configuration file."""

import os
import socket
from dataclasses import dataclass
from pathlib import Path

import psutil

from wngraph.errors import ServerError
from wngraph.server import browser, java

LOOPBACK = "127.0.0.1"
_CONTAINER_LIMIT = Path("/sys/fs/cgroup/memory.max")


@dataclass(frozen=True)
class Ports:
    bolt: int
    http: int


def choose_ports(bolt: int | None, http: int | None, last: Ports | None) -> Ports:
    """The ports asked for; else the last ones, so that bookmarks keep working; else free ones."""
    with socket.socket() as bolt_probe, socket.socket() as http_probe:
        return Ports(
            _reserve(bolt_probe, bolt, last.bolt if last else 0, "--bolt-port"),
            _reserve(http_probe, http, last.http if last else 0, "--http-port"),
        )


def _reserve(probe: socket.socket, asked: int | None, last: int, option: str) -> int:
    if os.name == "posix":
        # A port that a stopped server has just left is free. On Windows the flag means more.
        probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        probe.bind((LOOPBACK, asked or last))
    except OSError as error:
        if asked:
            raise ServerError(
                f"port {asked} is taken or not allowed ({error.strerror}). Stop the program "
                f"that uses it, or leave out {option} to get a free port."
            ) from error
        probe.bind((LOOPBACK, 0))
    probe.listen()
    return int(probe.getsockname()[1])


def heap_mb() -> int:
    """The collector fills whatever it is given. A build from 85 sources keeps 300 MB in use."""
    if (asked := os.environ.get("WNGRAPH_HEAP_MB", "")).isdecimal():
        return int(asked)
    if asked:
        raise ServerError(f"WNGRAPH_HEAP_MB is {asked!r}; give a number of megabytes, such as 4096")
    return _share_of_memory(1 / 6, 768, 1280)


def page_cache_mb() -> int:
    return _share_of_memory(1 / 12, 128, 512)


def import_memory_mb() -> int:
    """A limit, seldom reached. Under 1 GB, the importer makes a pass for each relationship type."""
    return _share_of_memory(1 / 4, 512, 3072)


def _share_of_memory(share: float, least: int, most: int) -> int:
    total = psutil.virtual_memory().total
    if _CONTAINER_LIMIT.exists() and (limit := _CONTAINER_LIMIT.read_bytes().strip()).isdigit():
        total = min(total, int(limit))
    return max(least, min(most, int(total * share) >> 20))


def write_configuration(folder: Path, ports: Ports | None = None) -> None:
    """Write `conf/neo4j.conf` under `folder`, with the user's `conf/extra.conf` on top."""
    values = {
        "server.default_listen_address": LOOPBACK,
        "server.default_advertised_address": LOOPBACK,
        "server.directories.plugins": java.plugins_folder().as_posix(),
        # A database and its log in one folder can be replaced by one rename.
        "server.directories.transaction.logs.root": "databases",
        "server.memory.pagecache.size": f"{page_cache_mb()}m",
        "db.tx_log.preallocate": "false",
        "db.tx_log.rotation.retention_policy": "keep_none",
        "dbms.security.procedures.unrestricted": "gds.*",
        "dbms.usage_report.enabled": "false",
        "client.allow_telemetry": "false",
        "server.bolt.telemetry.enabled": "false",
        # Otherwise every stop idles for ten seconds.
        "internal.dbms.bolt.netty_server_shutdown_quiet_period": "0",
    }
    if ports:
        values["browser.remote_content_hostname_whitelist"] = LOOPBACK
        values["browser.post_connect_cmd"] = browser.greeting(f"http://{LOOPBACK}:{ports.http}")
        for connector, port in (("bolt", ports.bolt), ("http", ports.http)):
            values[f"server.{connector}.listen_address"] = f"{LOOPBACK}:{port}"
            values[f"server.{connector}.advertised_address"] = f"{LOOPBACK}:{port}"
    conf = folder / "conf"
    conf.mkdir(exist_ok=True)
    if (extra := conf / "extra.conf").exists():
        for line in extra.read_text(encoding="utf-8-sig").splitlines():
            if line.strip() and not line.lstrip().startswith("#"):
                name, _, value = line.partition("=")
                values[name.strip()] = value.strip()
    lines = ["# Rewritten at every start. Put settings of your own in extra.conf."]
    lines += [f"{name}={value}" for name, value in values.items()]
    (conf / "neo4j.conf").write_text("\n".join(lines) + "\n", encoding="utf-8")
