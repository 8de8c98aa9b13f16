"""A yardstick in CPython: GET /N rolls five dice N times in a plain loop. Prints its version and its port."""
import platform
from http.server import BaseHTTPRequestHandler, HTTPServer
from random import randint


def count_yahtzees(rolls: int) -> int:
    found = 0
    for _ in range(rolls):
        a, b, c, d, e = randint(1, 6), randint(1, 6), randint(1, 6), randint(1, 6), randint(1, 6)
        if a == b == c == d == e:
            found += 1
    return found


class Yardstick(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        found = count_yahtzees(int(self.path[1:]))
        self.send_response_only(200)
        self.end_headers()
        self.wfile.write(str(found).encode())


server = HTTPServer(("127.0.0.1", 0), Yardstick)
print(platform.python_version(), server.server_port, flush=True)
server.serve_forever()
