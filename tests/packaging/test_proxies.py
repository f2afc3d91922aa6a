"""The proxy settings of docs/host/hosting.md, in Debian's nginx and Caddy. Only names, ports and certificates are changed."""

import html
import http.client
import json
import os
import re
import shutil
import socket
import subprocess
import urllib.parse
from http.cookies import SimpleCookie

import pages
from harness import PATIENCE, Answer, CursusTest, cursus
from mail_servers import Certificate, eventually, reserve_port

PAGE = "docs/host/hosting.md"

NGINX = """daemon off;
master_process off;
pid {folder}/nginx.pid;
events {{}}
http {{
access_log {folder}/access.log;
client_body_temp_path {folder}/body;
proxy_temp_path {folder}/proxy;
fastcgi_temp_path {folder}/fastcgi;
uwsgi_temp_path {folder}/uwsgi;
scgi_temp_path {folder}/scgi;
{site}
}}
"""
CADDY = """{{
	admin off
	auto_https off
	skip_install_trust
}}
{site}
"""


class Behind:
    """What must work through any proxy, at `path`."""

    path = ""

    def setUp(self):
        super().setUp()
        self.certificate = Certificate(self.folder)
        self.port, self.plain_port = (self.enterContext(reserve_port()).getsockname()[1] for _ in range(2))
        self.origin = f"https://127.0.0.1:{self.port}"
        public_url = pages.blocks(PAGE, "toml")[1 if self.path else 0]
        self.settings = pages.sample_settings(self.folder, pages.swapped(public_url, {"https://club.example": self.origin}))
        self.cookies = SimpleCookie()

    def start(self):
        program, *flags = self.proxy_command(f"127.0.0.1:{self.server.port}")
        found = shutil.which(program, path=os.environ["PATH"] + ":/usr/sbin")
        self.assertTrue(found, f"These tests need {program}.")
        log = self.folder / "proxy.log"
        with log.open("w") as output:
            proxy = subprocess.Popen([found, *flags], env={"HOME": self.folder}, stdout=output, stderr=output)
        self.enterContext(proxy)
        self.addCleanup(proxy.kill)

        def is_listening():
            self.assertIsNone(proxy.poll(), log.read_text())
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", self.port)) == 0

        eventually(is_listening, program)

    def request(self, method, url, body=None, headers=None, source="127.0.0.1"):
        """As a browser would, which sends a cookie only within its path."""
        path = url.removeprefix(self.origin)
        self.assertRegex(path, f"^{self.path}(/|$)", "an address leads out of the site")
        cookies = [f"{name}={one.value}" for name, one in self.cookies.items() if path.startswith(one["path"])]
        connection = http.client.HTTPSConnection(
            "127.0.0.1", self.port, timeout=PATIENCE, source_address=(source, 0), context=self.certificate.client
        )
        self.addCleanup(connection.close)
        connection.request(method, path, body, {"Cookie": "; ".join(cookies), **(headers or {})})
        response = connection.getresponse()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        return Answer(response.status, response.headers, response.read())

    def open(self, url):
        answer = self.request("GET", url)
        if answer.status in (301, 302, 303):
            return self.open(answer.headers["Location"])
        self.assertEqual(answer.status, 200, url)
        self.url, self.page = url, answer.body.decode()
        return self.page

    def press(self, **fields):
        """Posts the open page's first form, and follows its answer."""
        tag, form = re.search(r'(<form[^>]*method="post"[^>]*>)(.*?)</form>', self.page, re.DOTALL).groups()
        action = re.search(r'action="([^"]*)"', tag)
        hidden = re.findall(r'type="hidden" name="([^"]+)" value="([^"]*)"', form)
        body = urllib.parse.urlencode({**{name: html.unescape(value) for name, value in hidden}, **fields})
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Origin": self.origin}
        answer = self.request("POST", action[1] if action else self.url, body, headers)
        self.assertEqual(answer.status, 303, answer.body)
        return self.open(answer.headers["Location"])

    def test_a_player_signs_in_and_sends_orders(self):
        self.start()
        game = self.new()
        link = cursus("link", "--db", self.database, "--campaign", game.founded["campaign"], "--seat", "rome").stdout.strip()
        self.assertTrue(link.startswith(f"{self.origin}{self.path}/join/"), link)
        self.open(link)
        self.press()
        self.assertEqual((self.cookies["cursus"]["path"], self.cookies["cursus"]["secure"]), (f"{self.path}/", True))
        self.open(f"{self.path}/c/{game.founded['campaign']}/rome/orders")
        self.assertIn("Build 1 CU for Army-1.", self.press(text="Build 1 CU for Army-1."))

        addresses = set(re.findall(r'(?:href|src)="(/[^"#]*)', self.page))
        self.assertLessEqual({".css", ".js"}, {os.path.splitext(address)[1] for address in addresses})
        for address in addresses:
            self.assertEqual(self.request("GET", html.unescape(address)).status, 200, address)

        def call(who, method, route, body=None):
            return self.request(method, self.path + game.path + route, body, {"Authorization": f"Bearer {game.tokens[who]}"})

        self.assertEqual(call("rome", "GET", "/orders").ok()["orders"][0]["order"]["verb"], "build")
        self.assertEqual(call("coordinator", "POST", "/resolve", json.dumps({"turn": "250bc-council"})).ok()["turn"], "250bc-spring")
        self.assertIn("Your campaigns", self.open(self.path or "/"))
        for log in self.folder.glob("*.log"):
            self.assertNotIn(link.rsplit("/", 1)[1], log.read_text(), log.name)

    def test_each_visitor_is_counted_by_an_address_that_they_cannot_choose(self):
        self.settings = pages.swapped(self.settings, {"[limits]\n": "[limits]\nburst = 3\nrequests_per_second = 1\n"})
        self.start()

        def status(source, claimed):
            return self.request("GET", f"{self.path}/api/v1/tools", headers={"X-Forwarded-For": claimed}, source=source).status

        self.assertIn(429, (status("127.0.0.2", f"192.0.2.{number}") for number in range(100)))
        self.assertEqual({status(f"127.0.0.{number}", "127.0.0.2") for number in range(3, 13)}, {200})


class Nginx(Behind, CursusTest):
    def proxy_command(self, backend):
        site, sub_path = pages.blocks(PAGE, "nginx")
        swaps = {
            "127.0.0.1:8080": backend,
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443": f"listen 127.0.0.1:{self.port}",
            "listen [::]": "# listen [::]",
            "/etc/letsencrypt/live/club.example/fullchain.pem": self.certificate.file,
            "/etc/letsencrypt/live/club.example/privkey.pem": self.certificate.key,
            "https://club.example": self.origin,
            "club.example": "127.0.0.1",
            **({"    location / {\n": sub_path} if self.path else {}),
        }
        settings = self.write("nginx.conf", NGINX.format(folder=self.folder, site=pages.swapped(site, swaps)))
        return ["nginx", "-e", "stderr", "-p", self.folder, "-c", settings]

    def test_plain_http_leads_to_https(self):
        self.start()
        connection = http.client.HTTPConnection("127.0.0.1", self.plain_port, timeout=PATIENCE)
        self.addCleanup(connection.close)
        connection.request("GET", f"{self.path}/tools")
        self.assertIn("Warmaster", self.open(connection.getresponse().headers["Location"]))


class Caddy(Behind, CursusTest):
    def proxy_command(self, backend):
        site = pages.blocks(PAGE, "caddyfile")[1 if self.path else 0]
        head = f"{self.origin} {{\n\tbind 127.0.0.1\n\ttls {self.certificate.file} {self.certificate.key}"
        site = pages.swapped(site, {"127.0.0.1:8080": backend, "club.example {": head})
        return ["caddy", "run", "--adapter", "caddyfile", "--config", self.write("Caddyfile", CADDY.format(site=site))]


class NginxUnderAPath(Nginx):
    path = "/cursus"


class CaddyUnderAPath(Caddy):
    path = "/cursus"
