"""Serves Turtle files as a SPARQL endpoint on loopback, with rdflib.

Prints its port, and ends when its standard input does. A request to
/capped/N gets at most N rows, in silence, as from a public server.
"""

import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qs

import rdflib

sys.setrecursionlimit(10_000)
rdflib.NORMALIZE_LITERALS = False
GRAPH = rdflib.Graph()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        form = self.rfile.read(int(self.headers["Content-Length"]))
        query = parse_qs(form.decode())["query"][0]
        status = 200
        try:
            answer = json.loads(GRAPH.query(query).serialize(format="json"))
        except Exception as error:
            status, answer = 400, {"exception": repr(error)}
        if status == 200 and self.path.startswith("/capped/"):
            del answer["results"]["bindings"][int(self.path[8:]):]
        body = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/sparql-results+json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    for path in sys.argv[1:]:
        GRAPH.parse(path, format="turtle")
    server = HTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(server.server_port, flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    main()
