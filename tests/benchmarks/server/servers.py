"""The servers and the load that measure.py sets against each other, all on loopback."""

import contextlib
import http.client
import json
import os
import shutil
import socket
import subprocess
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = Path(os.environ.get("CURSUS_BUILD", HERE.parents[2] / "build")).resolve()

NGINX = """
daemon off; worker_processes auto; pid nginx.pid; error_log stderr;
events {{ worker_connections 1024; }}
http {{
  access_log off; sendfile on; tcp_nopush on; keepalive_requests 100000000; open_file_cache max=2000;
  client_body_temp_path temp; proxy_temp_path temp; fastcgi_temp_path temp; uwsgi_temp_path temp; scgi_temp_path temp;
  server {{ listen 127.0.0.1:{port}; root views; default_type application/json; }}
}}
"""


def rig(*arguments):
    program = BUILD / "tests/benchmarks/server/server_rig"
    return json.loads(subprocess.run([program, *map(str, arguments)], stdout=subprocess.PIPE, check=True).stdout)


class Server:
    def __init__(self, process, port):
        self.process = process
        self.port = port

    def get(self, path, token):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request("GET", path, headers={"Authorization": f"Bearer {token}"})
            response = connection.getresponse()
            assert response.status == 200, response.read()
            return response.read()

    def load(self, requests, seconds):
        command = ["wrk", "-t2", "-c64", f"-d{seconds}s", "--timeout", "30s", "-s", HERE / "load.lua"]
        command += [f"http://127.0.0.1:{self.port}", "--", requests]
        seen = json.loads(subprocess.run(command, capture_output=True, check=True).stdout.splitlines()[-1])
        assert seen["errors"] == 0, f"{seen['errors']} requests of {requests} failed"
        return seen

    def megabytes(self, figure):
        """`figure` is a line of /proc/PID/status."""
        lines = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith(figure + ":")) * 1024 / 1e6


@contextlib.contextmanager
def running(command, **streams):
    with subprocess.Popen(command, text=True, **streams) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def cursus(database):
    command = [BUILD / "cursus", "serve", "--db", database, "--listen", "127.0.0.1:0", "--no-rate-limit"]
    # The day's backup would start a minute in, and so fall in the long runs alone.
    settings = database.with_suffix(".toml")
    settings.write_text("[backup]\nevery_hours = 0\n")
    command += ["--config", settings]
    with database.with_suffix(".log").open("w") as log, running(command, stdout=subprocess.PIPE, stderr=log) as process:
        yield Server(process, int(process.stdout.readline().rsplit(":", 1)[1]))


@contextlib.contextmanager
def nginx(folder):
    """Serves the files of folder/views."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (folder / "nginx.conf").write_text(NGINX.format(port=port))
    folder.chmod(0o755)  # started as root, its workers are nobody
    with running([shutil.which("nginx") or "/usr/sbin/nginx", "-p", folder, "-c", "nginx.conf"]) as process:
        time.sleep(0.5)
        yield Server(process, port)
