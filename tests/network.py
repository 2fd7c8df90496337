"""A company's network on loopback: a forward proxy, a private CA, and servers that demand a client certificate."""

import base64
import select
import socket
import ssl
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import trustme

PASSWORD = "pr0xy/s3cret"


class Authority:
    """A private CA. `trust` and `identity` are the settings that trust it, and that present a certificate of its."""

    def __init__(self, folder):
        self._ca = trustme.CA()
        client = self._ca.issue_cert("client.example.org")
        self.trust = {"ca_file": folder / "ca.pem"}
        self.identity = {"client_cert": folder / "client.pem", "client_key": folder / "client.key"}
        self._ca.cert_pem.write_to_path(self.trust["ca_file"])
        client.cert_chain_pems[0].write_to_path(self.identity["client_cert"])
        client.private_key_pem.write_to_path(self.identity["client_key"])

    def server_tls(self, *, mutual=False):
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self._ca.issue_cert("127.0.0.1", "localhost").configure_cert(tls)
        if mutual:
            self._ca.configure_trust(tls)
            tls.verify_mode = ssl.CERT_REQUIRED
        return tls


class Handler(BaseHTTPRequestHandler):
    def handle(self):
        try:
            if isinstance(self.connection, ssl.SSLSocket):
                self.connection.do_handshake()
            super().handle()
        except OSError:
            # Closing with unread data would reset the connection before the client has read the alert.
            with suppress(OSError):
                while socket.socket.recv(self.connection, 65536):
                    pass

    def reply(self, status, body=b"", **headers):
        self.send_response(status)
        for name, value in {"content-type": "application/json", "content-length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@contextmanager
def _serving(handler, tls):
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True, do_handshake_on_connect=False)
        server.seen, server.url = [], f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def site(answer, tls=None):
    """A server on which `answer(handler)` replies to each request. `seen` lists the paths."""

    class Site(Handler):
        def do_GET(self):
            self.rfile.read(int(self.headers.get("content-length", 0)))
            self.server.seen.append(self.path)
            answer(self)

        do_POST = do_GET

    return _serving(Site, tls)


@contextmanager
def proxy(tls=None):
    """A forward proxy that wants a password, and leads only to loopback. `seen` lists the ports that it led to."""

    class Proxy(Handler):
        rbufsize = 0

        def do_GET(self):
            if self.headers["proxy-authorization"] != "Basic " + base64.b64encode(f"ann:{PASSWORD}".encode()).decode():
                self.rfile.read(int(self.headers.get("content-length", 0)))
                return self.reply(407)
            target = urlsplit("//" + self.path if self.command == "CONNECT" else self.path)
            self.server.seen.append(target.port)
            with socket.create_connection(("127.0.0.1", target.port)) as upstream:
                if self.command == "CONNECT":
                    self.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
                else:
                    path = target._replace(scheme="", netloc="").geturl()
                    head = "".join(f"{name}: {value}\r\n" for name, value in self.headers.items())
                    upstream.sendall(f"{self.command} {path} HTTP/1.0\r\n{head}\r\n".encode())
                return _relay(self.connection, upstream)

        do_POST = do_CONNECT = do_GET

    with _serving(Proxy, tls) as server:
        server.signed_in = server.url.replace("//", f"//ann:{PASSWORD.replace('/', '%2F')}@")
        yield server


def _relay(one, other):
    while True:
        for source in select.select([one, other], [], [])[0]:
            if not (data := source.recv(65536)):
                return
            (other if source is one else one).sendall(data)
