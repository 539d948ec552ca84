import ipaddress
import json
import socket
import stat

import psutil
import pytest
import requests
import yaml
from support import ROOT, fails, succeeds, write

import wngraph
from wngraph.errors import ServerError
from wngraph.server import settings


def test_it_listens_on_loopback_only(server):
    sockets = psutil.Process(server.status().pid).net_connections()
    hosts = [ipaddress.ip_address(s.laddr.ip) for s in sockets if s.status == psutil.CONN_LISTEN]
    assert len(hosts) == 2
    assert all((getattr(host, "ipv4_mapped", None) or host).is_loopback for host in hosts)


def test_the_password_is_its_owners_alone(server):
    assert stat.S_IMODE(server.password_file.stat().st_mode) == 0o600
    assert len(server.password()) == 32
    assert server.password() not in succeeds("server", "status", "--json")


def test_it_has_gds_and_browser_and_reports_no_usage(server, connection):
    assert connection.value("RETURN gds.version()").startswith("2.26")
    assert "Neo4j Browser" in requests.get(server.status().browser, timeout=30).text
    setting = "SHOW SETTING 'dbms.usage_report.enabled' YIELD value"
    assert connection.value(setting) == "false"


def test_data_survives_a_stop_and_commands_start_it_again(own_home):
    succeeds("query", "CREATE (:Note {text: 'kept'})", "--write", WNGRAPH_HOME=own_home)
    assert not json.loads(succeeds("server", "stop", "--json", WNGRAPH_HOME=own_home))["running"]
    rows = succeeds("query", "MATCH (n:Note) RETURN n.text AS t", "--json", WNGRAPH_HOME=own_home)
    assert json.loads(rows) == [{"t": "kept"}]


def test_missing_java_says_what_to_do(own_home, tmp_path):
    message = fails("server", "start", WNGRAPH_HOME=own_home, JAVA_HOME="", PATH=tmp_path)
    assert "Java was not found" in message
    assert "Install Java 25" in message


def test_the_heap_can_be_set(monkeypatch):
    monkeypatch.setenv("WNGRAPH_HEAP_MB", "4096")
    assert settings.heap_mb() == 4096
    monkeypatch.setenv("WNGRAPH_HEAP_MB", "4g")
    with pytest.raises(ServerError, match="a number of megabytes"):
        settings.heap_mb()


def test_a_taken_port_says_what_to_do(own_home):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(ServerError, match=f"port {port} is taken.*leave out --bolt-port"):
            wngraph.ManagedServer(own_home).start(bolt_port=port)


def test_a_failed_start_gives_its_cause_and_the_logs(own_home):
    write(own_home / "neo4j" / "conf" / "extra.conf", "no.such.setting=1\n")
    with pytest.raises(ServerError, match=r"no\.such\.setting"):
        wngraph.ManagedServer(own_home).start()
    assert not wngraph.ManagedServer(own_home).status().running


def test_compose_is_pinned_private_and_has_no_default_password():
    service = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]["neo4j"]
    locked = (ROOT / "src/wngraph/server/jars.lock").read_text()
    assert f"org.neo4j:neo4j:{service['image'].split(':')[1].split('-')[0]} " in locked
    assert all(port.startswith("127.0.0.1:") for port in service["ports"])
    assert service["environment"]["NEO4J_AUTH"].startswith("neo4j/${NEO4J_PASSWORD:?")
