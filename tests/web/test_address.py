import re

import pytest

from tests.audio.helpers import until
from tests.session.helpers import Family, text
from tests.web.helpers import Client
from voice_host.language.numbers import spell
from voice_host.web import address, signpost


def test_the_page_answers_under_the_names_that_the_machine_has_now(
    home_network, play, monkeypatch, tmp_path
):
    client = Client(play().port)
    (tmp_path / "resolv.conf").write_text("# search no.test\nsearch Speedport.ip. attic.test\n")
    monkeypatch.setattr(address, "_RESOLVER", tmp_path / "resolv.conf")
    monkeypatch.setattr("socket.gethostname", lambda: "Kitchen")
    own = ("kitchen", "kitchen.local.", "KITCHEN-2.local", "kitchen.speedport.ip", "kitchen.lan")
    foreign = (
        "hall.local",
        "kitchen-2.test",
        "kitchen.no.test",
        "kitchen.local.test",
        "attic.test",
    )
    answers = {name: client.get("/", Host=name, Origin=None).status for name in (*own, *foreign)}
    assert answers == dict.fromkeys(own, 200) | dict.fromkeys(foreign, 403)


@pytest.mark.parametrize(
    ("lang", "question"),
    [("en", "what is your address"), ("de", "wie ist deine Adresse"), ("hu", "mi a címed")],
)
def test_it_says_its_address_and_a_code_that_pairs(home_network, play, monkeypatch, lang, question):
    monkeypatch.setattr(address, "number", lambda: "192.168.0.254")
    referee = play("--lang", lang)
    where, code = (each.text for each in referee.hears(question).say)
    assert re.search(".*".join(spell(lang, n) for n in (192, 168, 0, 254)), where)
    digits = {spell(lang, n): str(n) for n in range(10)}
    said = "".join(digits.get(word, "") for word in re.findall(r"\w+", code))
    assert Client(referee.port).pair(said).status == 200


def test_without_a_page_it_says_so():
    assert "switched off" in text(Family(lang="en").start().types("what is your address"))


def test_the_page_is_mentioned_once_when_there_is_a_network(home_network, play, monkeypatch):
    network = []
    monkeypatch.setattr(signpost, "_LOOK_SECONDS", 0)
    monkeypatch.setattr(address, "number", lambda: next(iter(network), None))
    referee = play("--service")
    referee.hears("English")
    assert "no network" in text(referee.hears("what is your address"))
    assert referee.news == []
    network.append("10.0.0.7")
    until(lambda: referee.news, "the mention")
    referee.hears("help", "help")
    assert [event.name for event in referee.news] == ["page-is-there"]
    referee.stop()
    again = play("--service")
    again.hears("help", "help")
    assert again.news == []
