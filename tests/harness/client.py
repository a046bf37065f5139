"""A telnet client that a test can type into."""

import itertools
import json
import os
import re
import select
import socket
import time

from telnetlib3 import telnetlib
from telnetlib3.telnetlib import DO, DONT, IAC, NAWS, SB, SE, WILL, WONT

GMCP, MXP = bytes([201]), bytes([91])
#: The width that a client states, if it has the option NAWS.
COLUMNS = 50
PASSWORD = "chalk-and-turf-9"
PATIENCE = float(os.environ.get("SPORTSGAME_PATIENCE", 60))
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
#: The arena's channel speaks when it likes, so its lines are in the transcript alone.
_CHANNEL = re.compile(r"(?m)^\[Touchline\] .*\n")
_marks = itertools.count(900_000_000)


class Client:
    """One connection. `transcript` keeps all that it has been sent, without colour."""

    def __init__(self, port, name="", options=()):
        self.name, self.options, self.port = name, options, port
        self.transcript, self.gmcp = "", []
        self.connect()

    def connect(self):
        """Make the connection, or after it has been lost a new one."""
        self.unread, self.raw, self._decoded = "", b"", 0
        self.telnet = telnetlib.Telnet("127.0.0.1", self.port)
        self.telnet.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.telnet.set_option_negotiation_callback(self._negotiate)

    def _negotiate(self, sock, command, option):
        agreed = option in self.options
        if command == WILL:
            sock.sendall(IAC + (DO if agreed else DONT) + option)
        elif command == DO:
            sock.sendall(IAC + (WILL if agreed else WONT) + option)
            if agreed and option == NAWS:
                sock.sendall(IAC + SB + NAWS + bytes([0, COLUMNS, 0, 24]) + IAC + SE)
        elif command == SE and (data := self.telnet.read_sb_data())[:1] == GMCP:
            package, _, body = data[1:].decode().partition(" ")
            self.gmcp.append((package, json.loads(body) if body else None))

    def send_gmcp(self, package, body):
        self.telnet.sock.sendall(
            IAC + SB + GMCP + f"{package} {json.dumps(body)}".encode() + IAC + SE
        )

    def send(self, line):
        """Type a line, and do not wait."""
        self.telnet.write(line.encode() + b"\r\n")

    def pump(self, timeout=0.0):
        """Take in whatever whole lines have arrived."""
        if select.select([self.telnet], [], [], timeout)[0]:
            self.raw += self.telnet.read_very_eager()
            end = self.raw.rfind(b"\n") + 1
            text = self.raw[self._decoded : end].decode(errors="replace")
            text, self._decoded = _COLOUR.sub("", text).replace("\r", ""), end
            self.transcript += text
            self.unread += _CHANNEL.sub("", text)

    def expect(self, pattern, timeout=PATIENCE):
        """Wait for a regular expression, and return all that was unread up to its line's end."""
        deadline = time.monotonic() + timeout
        while not (found := re.search(f"(?:{pattern}).*\n", self.unread)):
            assert time.monotonic() < deadline, (
                f"{self.name} never saw {pattern!r} in:\n{self.unread}"
            )
            self.pump(0.2)
        text, self.unread = self.unread[: found.end()], self.unread[found.end() :]
        return text

    def heard(self):
        """All that the server has sent since the last read. A harmless command marks the end."""
        mark = next(_marks)
        self.send(f"+match #{mark}")
        text = self.expect(f"There is no match '#{mark}'")
        marker = text[text.rfind("There is no match") :]
        self.transcript = self.transcript.replace(marker, "")
        return text.removesuffix(marker).strip()

    def do(self, line):
        """Type a line, and return its answer alone."""
        self.heard()
        self.send(line)
        return self.heard()

    def sign_up(self):
        self.expect("connect")
        self.send(f"create {self.name} {PASSWORD}")
        self.expect(r"\[Y\]/N")
        self.send("y")
        self.expect("was created")

    def log_in(self):
        self.send(f"connect {self.name} {PASSWORD}")
        self.expect(f"You become {self.name}")
        return self

    def close(self):
        self.telnet.close()
