"""wss through nginx, which runs the shipped site with only its paths and ports replaced."""
import asyncio
import http.client
import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import threading
import time
import unittest
from pathlib import Path

import websockets

from net.serving import CREATE, PING, ServingTest, has_ipv6, join

CHECKOUT = Path(__file__).resolve().parents[2]
SITE = (CHECKOUT / "packaging/nginx.conf").read_text()
NAME = "play.example.org"
NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin:{CHECKOUT}/build/unpacked/usr/sbin")
MAIN = """
daemon off; master_process off; pid nginx.pid; events {}
http {
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi; scgi_temp_path scgi; access_log access.log;
    include site.conf;
}
"""


class ProxyTest(ServingTest):
    def setUp(self):
        super().setUp()
        self.assertIsNotNone(NGINX, "tools/install test fetches nginx")
        self.make_authority("authority")
        self.trusted = {"SSL_CERT_FILE": str(self.folder / "authority.pem")}
        self.tls = ssl.create_default_context(cafile=self.folder / "authority.pem")

    def openssl(self, line):
        subprocess.run(["openssl", *line.split()], cwd=self.folder, check=True, capture_output=True)

    def make_authority(self, name):
        self.openssl(f"req -x509 -newkey ed25519 -noenc -subj /CN={name} -keyout {name}.key -out {name}.pem "
                     "-addext keyUsage=keyCertSign")

    def certify(self, names=f"DNS:{NAME},DNS:localhost", authority="authority"):
        self.openssl("req -new -newkey ed25519 -noenc -subj /CN=test -keyout privkey.pem -out request.pem "
                     f"-addext subjectAltName={names}")
        self.openssl(f"x509 -req -in request.pem -copy_extensions copy -CA {authority}.pem "
                     f"-CAkey {authority}.key -out fullchain.pem")

    def expire(self):
        (self.folder / "index").touch()
        (self.folder / "ca.conf").write_text(
            "[ca]\ndefault_ca=ca\ndatabase=index\nserial=serial\npolicy=any\n"
            "copy_extensions=copy\n[any]\ncommonName=supplied\n")
        self.openssl("ca -batch -config ca.conf -rand_serial -md default -outdir . -in request.pem "
                     "-cert authority.pem -keyfile authority.key -out fullchain.pem "
                     "-startdate 20200101000000Z -enddate 20200102000000Z")

    def proxy(self, *servers, site=SITE):
        """Starts nginx, and sets `port` and `plain_port`."""
        with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as two:
            self.port, self.plain_port = one.getsockname()[1], two.getsockname()[1]
        second = "[::1]" if has_ipv6() else "127.0.0.2"
        places = {f"/etc/letsencrypt/live/{NAME}": self.folder, "/var/log/nginx": self.folder,
                  "listen 80": f"listen 127.0.0.1:{self.plain_port}",
                  "[::]:80": f"{second}:{self.plain_port}",
                  "listen 443": f"listen 127.0.0.1:{self.port}", "[::]:443": f"{second}:{self.port}",
                  **{f"127.0.0.1:{7275 + at}": server.address for at, server in enumerate(servers)}}
        site = re.sub("|".join(map(re.escape, places)), lambda found: str(places[found[0]]), site)
        for address in re.findall(r"listen ([^ ;]+)", site):
            self.assertRegex(address, r"^(127\.0\.0\.\d|\[::1\]):")
        (self.folder / "site.conf").write_text(site)
        (self.folder / "nginx.conf").write_text(MAIN)
        pid = self.folder / "nginx.pid"
        pid.unlink(missing_ok=True)
        nginx = self.start(NGINX, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr")
        # It writes this file once it listens.
        while not pid.exists():
            if nginx.poll() is not None:
                self.fail(nginx.stderr.read())
            time.sleep(0.01)
        return nginx

    def ask(self, *requests, query="", **options):
        """The replies that python3-websockets gets on one connection."""
        async def talk():
            replies = []
            async with websockets.connect(f"wss://{NAME}/ws{query}", host="127.0.0.1", port=self.port,
                                          server_hostname=NAME, ssl=self.tls, **options) as link:
                for request in requests:
                    await link.send(json.dumps(request))
                    while "ok" not in (message := json.loads(await link.recv())):
                        pass
                    replies.append(message)
            return replies
        return asyncio.run(asyncio.wait_for(talk(), 60))

    def fetch(self, port, path, tls=None):
        plain = socket.create_connection(("127.0.0.1", port))
        connection = http.client.HTTPConnection(NAME, 80)
        self.addCleanup(connection.close)
        connection.sock = tls.wrap_socket(plain, server_hostname=NAME) if tls else plain
        connection.request("GET", path, headers={"Accept-Encoding": "gzip"})
        return connection.getresponse()

    def test_both_clients_sit_at_one_table_and_no_log_has_its_code(self):
        self.certify()
        server = self.serve("--origin", f"https://{NAME}")
        self.proxy(server)
        table = self.ask(CREATE)[0]["table"]
        [reply] = self.ask(join(table), query=f"?table={table}", origin=f"https://{NAME}")
        self.assertEqual(reply["seat"], 0)
        address = f"https://localhost:{self.port}#{table}"
        self.assertEqual(self.dial(address, {**join(table), "name": "Bo"}, **self.trusted)["seat"], 1)
        with self.assertRaisesRegex(websockets.InvalidHandshake, "403"):
            self.ask(PING, origin="https://other.example")

        server.terminate()
        server.wait()
        self.assertIn("is not running", self.dial(address, PING, **self.trusted))
        for log in ("access.log", "error.log"):
            self.assertEqual((self.folder / log).read_text(), "")

    def test_the_page_comes_over_tls_only(self):
        self.certify()
        self.proxy(self.serve())
        page = self.fetch(self.port, "/", self.tls)
        self.assertEqual((page.status, page.headers["Content-Encoding"]), (200, "gzip"))
        self.assertIn(f"wss://{NAME};", page.headers["Content-Security-Policy"])
        self.assertEqual(self.fetch(self.plain_port, "/").headers["Location"], f"https://{NAME}/")
        for port in (self.port, self.plain_port):
            self.assertIn("may begin with https://", self.dial(f"localhost:{port}", PING))

    def test_a_client_cannot_claim_another_address(self):
        self.certify()
        self.proxy(self.serve())
        self.assertFalse(self.ask(*[CREATE] * 25)[-1]["ok"])
        [reply] = self.ask(CREATE, extra_headers={"X-Forwarded-For": "192.0.2.1", "X-Real-IP": "192.0.2.1"})
        self.assertEqual(reply["error"]["code"], "rate_limited")

    def test_the_link_refuses_a_bad_certificate(self):
        server = self.serve()

        def outcome(host):
            nginx = self.proxy(server)
            reply = self.dial(f"https://{host}:{self.port}", PING, **self.trusted)
            nginx.terminate()
            nginx.wait()
            return reply

        self.certify()
        self.assertIn("for another name", outcome("127.0.0.1"))
        self.expire()
        self.assertIn("out of date", outcome("localhost"))
        self.certify(f"DNS:{NAME},IP:127.0.0.1")
        self.assertIn("for another name", outcome("localhost"))
        self.assertEqual(outcome("127.0.0.1"), {"ok": True})
        self.make_authority("stranger")
        self.certify(authority="stranger")
        self.assertIn("not from an authority", outcome("localhost"))
        self.assertIn("may begin with http://", self.dial(f"https://{server.address}", PING))

    def test_the_link_names_the_host_that_it_wants(self):
        self.certify()
        names = []
        tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        tls.load_cert_chain(self.folder / "fullchain.pem", self.folder / "privkey.pem")
        tls.sni_callback = lambda _, name, __: names.append(name)
        with tls.wrap_socket(socket.create_server(("127.0.0.1", 0)), server_side=True) as host:
            threading.Thread(target=lambda: host.accept()[0].close(), daemon=True).start()
            self.dial(f"https://localhost:{host.getsockname()[1]}", PING, **self.trusted)
        self.assertEqual(names, ["localhost"])

    def test_the_manual_spreads_tables_over_two_servers(self):
        [blocks] = re.findall(r"(?s)```nginx\n(.*?)```", (CHECKOUT / "docs/server.md").read_text())
        site, count = re.subn(r"(?s)\nupstream .*?\}\nmap .*?\}\n", lambda _: "\n" + blocks, SITE)
        self.assertEqual(count, 1)
        self.certify()
        self.proxy(self.serve("--code-prefix", "B"), self.serve("--code-prefix", "C"), site=site)
        tables = [self.ask(CREATE)[0]["table"] for _ in range(6)]
        self.assertEqual({table[0] for table in tables}, {"B", "C"})
        for table in sorted(tables):
            self.assertEqual(self.ask(join(table), query=f"?table={table.lower()}")[0].get("seat"), 0)
            reply = self.dial(f"https://localhost:{self.port}#{table}", {**join(table), "name": "Bo"},
                              **self.trusted)
            self.assertEqual(reply.get("seat"), 1)


if __name__ == "__main__":
    unittest.main()
