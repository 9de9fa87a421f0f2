import json
from contextlib import closing
from http.client import HTTPConnection
from threading import Thread

import pytest

from newsies_solo.errors import NewsiesError
from newsies_solo.run.watch import Watch
from newsies_solo.run.watched_game import WatchedGame
from newsies_solo.storage.run_store import RunStore
from newsies_solo.web.door.door import LONGEST_REQUEST, Door
from newsies_solo.web.previewing import take_in
from newsies_solo.web.serving import PageServer
from tests.samples import ERRAND, cli
from tests.web.doorway import Caller, text_of

JSON = {"Content-Type": "application/json"}
BEGIN = json.dumps({"ask": "begin", "adventure": "hidden_prince"})


@pytest.fixture
def server():
    with PageServer(Door(RunStore()), 0, lambda error: f"crashed: {error}") as made:
        Thread(target=made.serve_forever, args=(0.005,), daemon=True).start()
        yield made
        made.shutdown()


def fetch(server, path="/", body=None, **headers):
    with closing(HTTPConnection(*server.server_address)) as line:
        line.request("GET" if body is None else "POST", path, body, headers)
        response = line.getresponse()
        return response.status, response.headers, response.read()


def test_it_listens_on_loopback_and_serves_the_page_under_a_strict_policy(server):
    status, headers, body = fetch(server)
    assert (server.server_address[0], status) == ("127.0.0.1", 200)
    assert b'src="served.js"' in body
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert fetch(server, "/served.js")[1].get_content_type() == "text/javascript"


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_its_own_page_may_ask(server, name):
    host = f"{name}:{server.server_port}"
    _, _, body = fetch(server, "/door", BEGIN, Host=host, Origin=f"http://{host}", **JSON)
    assert json.loads(body)["reply"] == "play"


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "elsewhere.test:{port}"},
        {"Host": "127.0.0.1.elsewhere.test:{port}"},
        {"Host": "127.0.0.1:1"},
        {"Origin": "http://elsewhere.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_a_foreign_host_or_origin_is_refused(server, saves, headers):
    headers = {name: value.format(port=server.server_port) for name, value in headers.items()}
    assert fetch(server, **headers)[0] == 403
    assert fetch(server, "/door", BEGIN, **JSON, **headers)[0] == 403
    assert not saves.exists()


def test_what_a_form_could_send_is_refused(server, saves):
    assert fetch(server, "/door", BEGIN, **{"Content-Type": "text/plain"})[0] == 415
    assert not saves.exists()


@pytest.mark.parametrize("path", ["/../serving.py", "/%2e%2e/serving.py", "/door", "/shapes.d.ts"])
def test_no_file_but_its_own_is_served(server, path):
    assert fetch(server, path)[0] == 404


@pytest.mark.parametrize(("length", "status"), [(LONGEST_REQUEST + 1, 413), (-1, 411), ("²", 411)])
def test_a_request_of_a_bad_length_is_refused_unread(server, length, status):
    assert fetch(server, "/door", "", **JSON, **{"Content-Length": str(length)})[0] == status


def test_a_crash_is_told_to_the_page_and_play_goes_on(server, monkeypatch):
    tab = Caller(server)
    before = tab.begin()
    with monkeypatch.context() as patch:
        patch.setattr("newsies_solo.run.run.narrate", lambda *_: 1 / 0)
        assert tab.pick_first()["why"] == "crashed: division by zero"
    assert tab.ask("open", run=before["run"])["asked"] == before["asked"]


def test_a_port_that_is_taken_is_named(server):
    with pytest.raises(NewsiesError, match=f"Port {server.server_port} cannot be used"):
        PageServer(server.door, server.server_port, str)


@pytest.mark.parametrize("option", [["--watch"], ["--seed", "0"], ["--hero", "mary"]])
def test_an_option_for_a_game_needs_an_adventure(option):
    assert f"{option[0]} needs an adventure" in cli("serve", "--port", "0", *option).err


def test_an_author_sees_an_edit_a_fault_and_its_mending(server, errand):
    runs, tab = server.door.runs, Caller(server)
    watch = Watch(runs.store.library, str(errand))
    run = runs.begin(WatchedGame(watch.scenario, "mary", 1, watch=watch))
    tab.ask("open", run=runs.id_of(run))

    def saved(text):
        (errand / "scenario.toml").write_text(text, "utf-8")
        watch.look()
        take_in(server, run, watch.look())
        return tab.move("news")

    assert "A green gate." in text_of(saved(ERRAND.replace("A gate.", "A green gate."))["told"])
    assert "nowhere" in saved(ERRAND.replace('goto = "yard"\n', 'goto = "nowhere"\n'))["faults"][0]
    assert tab.pick_first()["reply"] == "refused"
    assert saved(ERRAND)["faults"] == []
    assert tab.pick_first()["reply"] == "play"
