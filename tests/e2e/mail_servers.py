"""Real mail servers on loopback, with TLS: Dovecot for the mailbox and aiosmtpd for SMTP.

    town = self.enterContext(PostTown())
    ... serve with town.settings() ...
    town.smtp.submit(message)                # as a player's mail program would
    town.smtp.await_mail("ann@players.example", "Your orders")

Mail for MAILBOX, with or without a +tag, goes to Dovecot. The rest is kept in `smtp.received`. Nothing here
uses a system service, or needs root.
"""

import asyncio
import base64
import contextlib
import email
import email.policy
import functools
import grp
import imaplib
import itertools
import logging
import os
import pwd
import select
import shutil
import signal
import smtplib
import socket
import ssl
import subprocess
import tempfile
import threading
import time
from pathlib import Path

from aiosmtpd.smtp import SMTP, AuthResult

from harness import PATIENCE

MAILBOX = "orders@club.example"
PASSWORD = "correct-horse-battery"

logging.getLogger("mail.log").setLevel(logging.CRITICAL)
logging.getLogger("asyncio").setLevel(logging.CRITICAL)


def eventually(condition, what="a condition"):
    """Returns its first true value."""
    limit = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < limit, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return value


def reserve_port():
    """A socket that keeps a port ours while its server is down. It refuses connections."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("127.0.0.1", 0))
    return holder


class Certificate:
    """Self-signed, for 127.0.0.1 alone."""

    def __init__(self, folder):
        self.file, self.key = folder / "certificate.pem", folder / "key.pem"
        subprocess.run(
            ["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-days", "2"]
            + ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1", "-out", self.file, "-keyout", self.key],
            check=True,
            capture_output=True,
        )
        self.server = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.server.load_cert_chain(self.file, self.key)
        self.client = ssl.create_default_context(cafile=self.file)


DOVECOT = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
protocols = imap
listen = 127.0.0.1
default_login_user = {user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
ssl = required
mail_fsync = never
mailbox_list_index = no
mail_max_userip_connections = 100
auth_failure_delay = 0
service anvil {{
  chroot =
  unix_listener anvil-auth-penalty {{
    mode = 0
  }}
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {starttls_port}
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""
# Version 2.4 spells these settings anew. Each version has those that come first, and those that OAuth2 adds.
DOVECOT_2_3 = """
ssl_cert = <{folder}/certificate.pem
ssl_key = <{folder}/key.pem
mail_location = maildir:{folder}/mail
userdb {{
  driver = static
  args = uid={uid} gid={gid} home={folder}
}}
passdb {{
  driver = passwd-file
  mechanisms = plain
  args = {folder}/passwords
}}
"""
DOVECOT_2_3_OAUTH = """
auth_mechanisms = plain xoauth2
passdb {{
  driver = oauth2
  mechanisms = xoauth2
  args = {folder}/oauth.conf
}}
"""
DOVECOT_2_4 = """
dovecot_config_version = 2.4.0
dovecot_storage_version = 2.4.0
ssl_server_cert_file = {folder}/certificate.pem
ssl_server_key_file = {folder}/key.pem
mail_driver = maildir
mail_path = {folder}/mail
userdb static {{
  allow_all_users = yes
  fields {{
    uid = {uid}
    gid = {gid}
    home = {folder}
  }}
}}
passdb passwd-file {{
  passwd_file_path = {folder}/passwords
}}
"""
DOVECOT_2_4_OAUTH = """
auth_mechanisms = plain xoauth2
oauth2 {{
  tokeninfo_url = {tokeninfo_url}
  introspection_mode = get
  username_attribute = email
  ssl_client_ca_file = {folder}/certificate.pem
}}
"""


def children_of(pid):
    for status in Path("/proc").glob("[0-9]*/status"):
        with contextlib.suppress(OSError):  # from a process that has just ended
            if f"\nPPid:\t{pid}\n" in status.read_text(errors="replace"):
                yield int(status.parent.name)


def dovecot_program():
    program = shutil.which("dovecot", path=os.environ.get("PATH", "") + ":/usr/sbin")
    assert program, "These tests need Dovecot: install dovecot-imapd."
    return program


@functools.cache
def dovecot_dialect():
    version = subprocess.run([dovecot_program(), "--version"], check=True, capture_output=True, text=True).stdout
    return (DOVECOT_2_3, DOVECOT_2_3_OAUTH) if version.startswith("2.3.") else (DOVECOT_2_4, DOVECOT_2_4_OAUTH)


class Dovecot:
    """One mailbox. Dovecot will not serve mail as root, so root runs it as nobody."""

    def __init__(self, certificate, tokeninfo_url=None):
        self.certificate = certificate
        self.owner = pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())
        self.folder = Path(tempfile.mkdtemp(prefix="dovecot-", dir="/tmp"))  # a socket's path must be short
        self.holders = [reserve_port(), reserve_port()]
        self.port, self.starttls_port = (holder.getsockname()[1] for holder in self.holders)
        self.serial = itertools.count()
        self.process = None
        shutil.copy(certificate.file, self.folder)
        shutil.copy(certificate.key, self.folder)
        (self.folder / "passwords").write_text(f"{MAILBOX}:{{PLAIN}}{PASSWORD}\n")
        (self.folder / "oauth.conf").write_text(
            f"tokeninfo_url = {tokeninfo_url}\nusername_attribute = email\n"
            f"tls_ca_cert_file = {self.folder}/certificate.pem\n"
        )
        uid, gid = self.owner.pw_uid, self.owner.pw_gid
        names = {"user": self.owner.pw_name, "group": grp.getgrgid(gid).gr_name, "uid": uid, "gid": gid}
        first, oauth = dovecot_dialect()
        template = first + DOVECOT + (oauth if tokeninfo_url else "")
        (self.folder / "dovecot.conf").write_text(template.format(tokeninfo_url=tokeninfo_url, **names, **vars(self)))
        for path in [self.folder, *self.folder.iterdir()]:
            self.give(path)

    def give(self, path):
        os.chown(path, self.owner.pw_uid, self.owner.pw_gid)

    def start(self):
        drop = {"user": self.owner.pw_uid, "group": self.owner.pw_gid, "extra_groups": []} if os.getuid() == 0 else {}
        self.process = subprocess.Popen(
            [dovecot_program(), "-F", "-c", self.folder / "dovecot.conf"], start_new_session=True, cwd=self.folder, **drop
        )
        eventually(self.is_listening, "Dovecot to start")

    def is_listening(self):
        assert self.process.poll() is None, "Dovecot would not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def stop(self):
        """As a power cut would: open sessions end too."""
        if self.process:
            # Its children have groups of their own, and one that lingered would keep the sockets from the next start.
            pid = self.process.pid
            os.kill(pid, signal.SIGSTOP)
            os.waitid(os.P_PID, pid, os.WSTOPPED | os.WEXITED | os.WNOWAIT)
            children = [os.pidfd_open(child) for child in children_of(pid)]
            for child in children:
                signal.pidfd_send_signal(child, signal.SIGKILL)
                select.select([child], [], [], PATIENCE)
                os.close(child)
            self.process.kill()
            self.process.wait()
            self.process = None
            (self.folder / "run/master.pid").unlink(missing_ok=True)

    def close(self):
        self.stop()
        for holder in self.holders:
            holder.close()
        shutil.rmtree(self.folder, ignore_errors=True)

    def deliver(self, message, arrived=None, folder="", mode=0o600):
        """Straight into the Maildir, so it works while Dovecot is down. `arrived` becomes INTERNALDATE."""
        root = self.folder / "mail"
        maildir = root / f".{folder}" if folder else root
        for path in [root, maildir, *(maildir / name for name in ("tmp", "new", "cur"))]:
            path.mkdir(exist_ok=True)
            self.give(path)
        data = bytes(message)
        wire_size = len(data) + data.count(b"\n") - data.count(b"\r\n")
        draft = maildir / "tmp" / f"{int(time.time())}.M{next(self.serial):06}.test,S={len(data)},W={wire_size}"
        draft.write_bytes(data)
        self.give(draft)
        draft.chmod(mode)
        os.utime(draft, (arrived or time.time(),) * 2)
        draft.rename(maildir / "new" / draft.name)

    def renumber(self):
        """A new UIDVALIDITY and new UIDs, as after a restore from backup. Call it while Dovecot is down."""
        for file in (self.folder / "mail").glob("dovecot*"):
            file.unlink()
        uids = self.folder / "mail/dovecot-uidlist"
        uids.write_text("3 V7 N3000000000\n")
        self.give(uids)

    def search(self, criterion):
        with imaplib.IMAP4_SSL("127.0.0.1", self.port, ssl_context=self.certificate.client) as session:
            session.login(MAILBOX, PASSWORD)
            session.select(readonly=True)
            return session.search(None, criterion)[1][0].split()


class Listener:
    """A server on a thread of its own, which can be stopped and started again on the same port."""

    def __init__(self):
        self.holder = reserve_port()
        self.port = self.holder.getsockname()[1]
        self.loop = asyncio.new_event_loop()
        self.thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        self.thread.start()
        self.server = None
        self.transports = []

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(PATIENCE)

    def start(self):
        self.server = self.run(self.listen())

    def stop(self):
        async def hang_up():
            if self.server:
                self.server.close()
            for transport in self.transports:
                with contextlib.suppress(AttributeError):  # from one that is closed already
                    transport.abort()
            tasks = asyncio.all_tasks() - {asyncio.current_task()}
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            self.server, self.transports = None, []

        self.run(hang_up())

    def close(self):
        self.stop()
        self.loop.call_soon_threadsafe(self.loop.stop)
        self.thread.join()
        self.loop.close()
        self.holder.close()


class SmtpServer(Listener):
    """`security` is "tls", "starttls" or "none". With TLS, it takes mail only from one who has signed in."""

    def __init__(self, certificate, deliver, security="tls", knows_token=None):
        super().__init__()
        self.certificate, self.deliver, self.security, self.knows_token = certificate, deliver, security, knows_token
        self.received = []  # (recipient, message)
        self.refusals = {}  # the start of an address: what RCPT answers
        self.sign_ins = 0

    async def listen(self):
        transports = self.transports

        class Session(SMTP):
            def connection_made(self, transport):
                transports.append(transport)
                super().connection_made(transport)

        def session():
            tls = self.certificate.server if self.security == "starttls" else None
            return Session(
                self, hostname="club.example", tls_context=tls, authenticator=self.sign_in, auth_require_tls=bool(tls)
            )

        tls = self.certificate.server if self.security == "tls" else None
        return await self.loop.create_server(session, "127.0.0.1", self.port, ssl=tls)

    def sign_in(self, server, session, envelope, mechanism, given):
        self.sign_ins += 1
        return AuthResult(success=given.password.decode() == PASSWORD, handled=False)

    async def auth_XOAUTH2(self, server, words):
        answer = base64.b64decode(words[1]) if len(words) > 1 else await server.challenge_auth("")
        user, bearer = answer.decode().split("\1")[:2]
        good = user == f"user={MAILBOX}" and self.knows_token(bearer.removeprefix("auth=Bearer "))
        return AuthResult(success=good, handled=False)

    async def handle_MAIL(self, server, session, envelope, address, options):
        if self.security != "none" and not session.authenticated:
            return "530 5.7.0 Authentication required"
        envelope.mail_from = address
        return "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        for start, reply in list(self.refusals.items()):
            if address.startswith(start):
                return reply
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        for recipient in envelope.rcpt_tos:
            if recipient.endswith("@club.example"):
                self.deliver(recipient, envelope.content)
            else:
                self.received.append((recipient, email.message_from_bytes(envelope.content, policy=email.policy.default)))
        return "250 OK"

    def submit(self, message):
        with smtplib.SMTP_SSL("127.0.0.1", self.port, "player.example", context=self.certificate.client) as client:
            client.login("player", PASSWORD)
            client.send_message(message)

    def mail_for(self, address, subject=""):
        return [mail for to, mail in list(self.received) if to == address and subject in mail["Subject"]]

    def await_mail(self, address, subject=""):
        return eventually(lambda: self.mail_for(address, subject), f"mail to {address} about {subject!r}")[-1]


class Tap(Listener):
    """Stands before a TLS server, and shows `watch` each piece of the talk before it is passed on.

    `watch(data, from_client)` returns what to pass on, or None to cut the connection.
    """

    def __init__(self, certificate, port):
        super().__init__()
        self.certificate, self.target = certificate, port
        self.watch = lambda data, from_client: data

    async def listen(self):
        return await asyncio.start_server(self.join, "127.0.0.1", self.port, ssl=self.certificate.server)

    async def join(self, client_in, client_out):
        self.transports.append(client_out.transport)
        with contextlib.closing(client_out), contextlib.suppress(OSError):
            server_in, server_out = await asyncio.open_connection("127.0.0.1", self.target, ssl=self.certificate.client)
            self.transports.append(server_out.transport)
            await asyncio.gather(self.relay(client_in, server_out, True), self.relay(server_in, client_out, False))

    async def relay(self, source, sink, from_client):
        with contextlib.closing(sink), contextlib.suppress(OSError):
            while (data := await source.read(1 << 20)) and (data := self.watch(data, from_client)) is not None:
                sink.write(data)
                await sink.drain()


class PostTown(contextlib.ExitStack):
    """Both servers, running, with a certificate and a password file in `folder`."""

    def __init__(self, security="tls", issuer=None):
        """`issuer` makes an OAuth2 server from the certificate, whose tokens both servers then take."""
        super().__init__()
        self.folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="post-")))
        self.certificate = Certificate(self.folder)
        self.password_file = self.folder / "password"
        self.password_file.write_text(PASSWORD + "\n")
        self.issuer = issuer and self.launch(issuer(self.certificate))
        self.imap = self.launch(Dovecot(self.certificate, issuer and self.issuer.tokeninfo_url))
        self.smtp = self.launch(SmtpServer(self.certificate, self.deliver, security, issuer and self.issuer.knows))

    def launch(self, server):
        self.callback(server.close)
        server.start()
        return server

    def deliver(self, recipient, message):
        self.imap.deliver(f"Delivered-To: {recipient}\r\n".encode() + message)

    def tap(self, server):
        return self.launch(Tap(self.certificate, server.port))

    def settings(self, mail=None, smtp=None, imap=None, oauth=None):
        """TOML. Each argument changes keys of that table, and a value of None leaves its key out."""
        imap_port = self.imap.starttls_port if self.smtp.security == "starttls" else self.imap.port
        imap_security = "starttls" if self.smtp.security == "starttls" else "tls"
        tables = {
            "mail": {"address": MAILBOX, "password_file": self.password_file, "ca_file": self.certificate.file, **(mail or {})},
            "mail.smtp": {"host": "127.0.0.1", "port": self.smtp.port, "security": self.smtp.security, **(smtp or {})},
            "mail.imap": {"host": "127.0.0.1", "port": imap_port, "security": imap_security, "poll_seconds": 1, **(imap or {})},
            **({"mail.oauth": oauth} if oauth else {}),
        }
        lines = []
        for name, table in tables.items():
            lines.append(f"[{name}]")
            lines += [f"{key} = {value if isinstance(value, int) else repr(str(value))}" for key, value in table.items() if value is not None]
        return "\n".join(lines) + "\n"
