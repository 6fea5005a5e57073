"""The server by HTTP: its guards, its limits, and the lives of its workers."""

import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from tests.web.serving import HARD_GAME, eventually, living, serving

PENNIES = "1 -1\n-1 1"


def test_the_page_arrives_with_its_text_area_and_a_policy(server):
    with server.send("GET", "/") as response:
        assert response.read().decode().count("<textarea") == 1
        policy = response.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'; script-src 'self';")
    assert "http" not in policy


def test_it_listens_on_loopback_alone(server):
    sockets = psutil.Process(server.process.pid).net_connections()
    listening = [own.laddr for own in sockets if own.status == psutil.CONN_LISTEN]
    assert listening == [("127.0.0.1", server.port)]


@pytest.mark.parametrize(
    ("header", "value", "status"),
    [
        ("Host", "localhost:{port}", 200),
        ("Host", "other.example:{port}", 400),
        ("Host", "localhost.other.example", 400),
        ("Origin", "http://127.0.0.1:{port}", 200),
        ("Origin", "http://127.0.0.1:1", 403),
        ("Origin", "http://other.example", 403),
        ("Origin", "null", 403),
    ],
)
def test_other_names_are_refused(server, header, value, status):
    body = json.dumps({"job": "preview", "game": PENNIES})
    with server.send("POST", "/job", body, {header: value.format(port=server.port)}) as response:
        assert response.status == status
        assert (b"html" in response.read()) == (status == 200)


def test_only_the_files_of_the_page_are_served(server):
    for path, status in [("/main.js", 200), ("/../server.py", 404), ("/server.py", 404)]:
        with server.send("GET", path) as response:
            assert response.status == status


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"\xff",
        b"[]",
        b"[" * 100_000,
        b'{"job": "verify"}',
        b'{"job": "answer", "game": 3}',
        b'{"job": "answer", "game": "1", "more": "no"}',
        b'{"job": "answer", "game": "1", "output": "answer.txt"}',
        b'{"job": "answer", "game": "1", "time_limit": "99999"}',
    ],
    ids=lambda body: str(body[:60]),
)
def test_a_malformed_request_gets_a_message(server, body):
    with server.send("POST", "/job", body) as response:
        assert response.status == 400
        assert list(json.loads(response.read())) == ["error"]


def test_too_much_is_refused(server):
    assert "up to 8 MiB" in server.ask(job="preview", game="1" * (8 * 2**20 + 1))["error"]
    # This one is refused on its word, before any of it is read.
    with server.send("POST", "/job", b"", {"Content-Length": str(10**9)}) as response:
        assert response.status == 413


def test_long_work_holds_up_no_preview_and_ends_with_its_connection(server):
    long_work = [server.begin_long_work() for _ in range(3)]
    with server.begin(job="answer", game=PENNIES) as waiting:
        assert json.loads(waiting.readline())["progress"]["waiting"]
        assert "zero-sum" in server.ask(job="preview", game=PENNIES)["html"]
        workers = living(server.descendants())
        for response in long_work:
            response.close()
        eventually(lambda: len(living(workers)) <= len(workers) - 3)
        assert "Value" in json.loads(waiting.read().splitlines()[-1])["html"]
    # The fourth had to wait for a turn, and so for a new worker.
    assert set(server.descendants()) - set(workers)


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
def test_ctrl_c_ends_everything_quietly(tmp_path):
    (tmp_path / "fractions.py").write_text("raise SystemExit('a file of the user was run')")
    options = {"cwd": tmp_path, "stderr": subprocess.PIPE, "start_new_session": True}
    with serving(**options) as server:
        with server.begin_long_work() as response:
            workers = server.descendants()
            os.killpg(server.process.pid, signal.SIGINT)  # as a terminal does
            assert json.loads(response.read().splitlines()[-1]) == {
                "error": "the server has stopped"
            }
        assert server.process.wait(15) == 0
        assert server.process.stderr.read().count("\n") == 1
        eventually(lambda: not living(workers))


def test_workers_end_with_a_server_that_is_killed():
    with serving() as server, server.begin_long_work():
        server.ask(job="preview", game=PENNIES)
        workers = server.descendants()
        server.process.kill()
        eventually(lambda: not living(workers))


LIMITED = """
import sys, anyio
from exactgames.web.lanes import Lane, prepare_workers
from exactgames.web.request import Request

async def main():
    hard, large = sys.stdin.read(), "1 2 3 4 5 6 7 8 9 0\\n" * 400_000
    roomy, tight = Lane(1), Lane(1, memory=2**20)
    for lane, game, seconds in (roomy, hard, 0.5), (tight, large, 30), (roomy, "7", 30):
        request = Request("answer", game=game, which="all")
        *_, reply = [own async for own in lane.run(request, seconds)]
        print(reply.get("error", "answered"))

prepare_workers()
anyio.run(main)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits memory")
def test_work_past_its_time_or_memory_is_ended_and_the_next_is_served(server):
    command = [sys.executable, "-c", LIMITED]
    run = subprocess.run(command, input=HARD_GAME, text=True, capture_output=True, timeout=60)
    late, large, next_one = run.stdout.splitlines()
    assert "stopped after 0.5 seconds" in late
    assert "memory" in large
    assert next_one == "answered"


def test_a_port_that_is_taken_or_impossible(server, cli):
    run = cli("serve", "--no-browser", "--port", server.port)
    assert (run.status, "give another --port" in run.err) == (2, True)
    assert cli("serve", "--no-browser", "--port", 70_000).status == 2


def test_without_the_extra_it_says_what_to_install(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    monkeypatch.delitem(sys.modules, "exactgames.web.server", raising=False)
    run = cli("serve", "--no-browser", "--port", 0)
    assert (run.status, 'pip install ".[web]"' in run.err) == (2, True)
