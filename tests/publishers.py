"""A loopback server that stands in for the publishers, and misbehaves on request."""

import hashlib
import io
import threading
import zipfile
from collections import defaultdict
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit
from zlib import crc32

CUT = "cut"
KAIKKI = "kaikki.org/dictionary/raw-wiktextract-data.jsonl.gz"


class Publishers(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.files = {}
        """By host and path: bytes, or a function from the query to them."""
        self.faults = defaultdict(list)
        """What the next GETs of a path meet: `CUT`, or a status, headers and a body."""
        self.requests = []
        self.ranges = True


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_HEAD(self):
        self.do_GET()

    def do_GET(self):
        address, server = urlsplit(self.path), self.server
        path, query = address.path[1:], dict(parse_qsl(address.query))
        server.requests.append((self.command, path, dict(self.headers), query))
        faults = server.faults[path]
        fault = faults.pop(0) if faults and self.command == "GET" else None
        if fault not in (None, CUT):
            return self._send(*fault)
        if path not in server.files:
            return self._send(404, {}, b"")
        body = server.files[path]
        body = body(query) if callable(body) else body
        status, headers = 200, {"ETag": f'"{crc32(body)}"'}
        is_same = self.headers.get("If-Range", headers["ETag"]) == headers["ETag"]
        if server.ranges and "Range" in self.headers and is_same:
            start = int(self.headers["Range"][6:-1])
            headers["Content-Range"] = f"bytes {start}-{len(body) - 1}/{len(body)}"
            status, body = 206, body[start:]
        return self._send(status, headers, body, len(body) // 2 if fault else None)

    def _send(self, status, headers, body, only=None):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body[:only])


@contextmanager
def serving():
    with Publishers() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def publish_dump(site, wiki, files, date="20260101"):
    sums, folder = "", f"dumps.wikimedia.org/{wiki}/"
    for ending, body in files.items():
        site.files[f"{folder}{date}/{wiki}-{date}-{ending}"] = body
        sums += f"{hashlib.sha1(body).hexdigest()}  {wiki}-{date}-{ending}\n"
    for name in (date, "latest"):
        site.files[f"{folder}{name}/{wiki}-{name}-sha1sums.txt"] = sums.encode()
    site.files[folder] = site.files.get(folder, b"") + f'<a href="{date}/">{date}/</a>'.encode()


def publish_nltk(site, package, files, size=None):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for name, path in files.items():
            archive.write(path, name)
    site.files[f"example.org/{package}.zip"] = body = packed.getvalue()
    entry = f'id="{package}" url="https://example.org/{package}.zip" size="{size or len(body)}"'
    index = f'<index><package {entry} checksum="{hashlib.md5(body).hexdigest()}"/></index>'
    site.files["raw.githubusercontent.com/nltk/nltk_data/gh-pages/index.xml"] = index.encode()
