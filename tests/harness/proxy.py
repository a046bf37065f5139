"""A proxy on loopback that adds TLS, as a host's would, and whose links can go silent."""

import asyncio
import ssl
import threading
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


def self_signed(folder):
    """A server's TLS context, with a certificate that is made for the occasion."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=127.0.0.1")
    dates = {"not_valid_before": now - timedelta(1), "not_valid_after": now + timedelta(1)}
    certificate = x509.CertificateBuilder(name, name, key.public_key(), 1, **dates)
    pem = serialization.Encoding.PEM
    (folder / "tls.pem").write_bytes(
        key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        + certificate.sign(key, hashes.SHA256()).public_bytes(pem)
    )
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "tls.pem")
    return context


class Proxy:
    """Passes bytes to `target`, a port on loopback. While `refusing`, it takes no new link."""

    def __init__(self, tls):
        self.target, self.refusing = None, False
        self._links, self._silent = [], []
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        self._server = self._run(asyncio.start_server(self._serve, "127.0.0.1", 0, ssl=tls))
        self.port = self._server.sockets[0].getsockname()[1]

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def go_silent(self):
        """The links that are open now pass nothing more, and neither end is told."""
        self._silent = list(self._links)

    async def _serve(self, reader, writer):
        if self.refusing:
            writer.close()
            return
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
        self._links.append(link := (writer, far_writer))
        await asyncio.gather(
            self._pass(reader, far_writer, link), self._pass(far_reader, writer, link)
        )

    async def _pass(self, reader, writer, link):
        with suppress(OSError):
            while data := await reader.read(65536):
                if link not in self._silent:
                    writer.write(data)
        if link not in self._silent:
            writer.close()

    async def _close(self):
        self._server.close()
        for link in self._links:
            for writer in link:
                writer.transport.abort()

    def close(self):
        self._run(self._close())
