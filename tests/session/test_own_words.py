"""Questions, remarks and reports that are no set phrase, with the real model."""

import random
from collections import defaultdict
from dataclasses import replace

import pytest

from tests.session.helpers import Family, position, text
from training.understanding import examples
from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.conversation import own_words, routing
from voice_host.conversation.answering import MOST_WORDS
from voice_host.engine import JUST_PLAY
from voice_host.understanding import learned
from voice_host.understanding.intents import Reading
from voice_host.understanding.learned import sense

THREE = ("Anna", "Ben", "Mia")


def table(game, *lines, lang="en", players=THREE, **options):
    light = {"just-play": "on"} if game and JUST_PLAY in GAMES[game].options else {}
    family = Family(game, players, lang, light | options).start()
    family.types(*lines)
    return family


def test_the_shipped_model_has_the_scenes_topics():
    shipped = {t.name: (t.kind, t.games) for t in learned.classifier().topics}
    assert shipped == {n: (t["kind"], set(t["games"])) for n, t in examples.topics().items()}


@pytest.mark.parametrize("lang", paths.languages())
def test_every_topic_has_examples_in_each_language(lang):
    written = {e.topic for e in examples.for_training()[0] if e.lang == lang}
    assert written == examples.topics().keys()


@pytest.mark.parametrize("lang", paths.languages())
@pytest.mark.parametrize("game", GAMES)
def test_every_question_has_a_short_answer_that_moves_nothing(game, lang):
    chance, family = random.Random(f"{game} {lang}"), table(game, lang=lang)
    for _ in range(5):
        family.types(chance.choice(family.reply.choices[:4]))
    session, before = family.session, position(family.reply)
    guess = sense.of("Anna?", routing.expected(session.context), game, playing=True)
    for topic in learned.classifier().topics:
        if topic.kind in ("question", "mishap", "remark") and topic.games & {game, "any"}:
            kinds = defaultdict(float, {topic.kind: 1.0})
            sure = replace(guess, kind=topic.kind, topic=topic.name, confidence=1.0, kinds=kinds)
            told = own_words.act_on(session.context, routing.expected(session.context), sure)
            reply = (
                session._given(told) if isinstance(told, Reading) else session._decided("", told)
            )
            assert 0 < len(text(reply).split()) <= MOST_WORDS, (topic.name, text(reply))
            assert (reply.verdict, position(reply)) == ("accept", before), topic.name
            assert (session.context.shrugged is None) or topic.name == "unknown", topic.name


@pytest.mark.parametrize(
    ("game", "lang", "setup", "asked", "answer"),
    [
        ("muh-muh", "hu", ["piros traktor"], "Rátehetem a kék vödröt?", "Nem."),
        ("muh-muh", "en", ["red tractor"], "can I play my blue tractor", "Yes, you may."),
        ("muh-muh", "de", ["roter Traktor"], "muss ich ziehen?", "ziehst du eine Karte"),
        ("muh-muh", "de", ["roter Traktor"], "Darf ich die gezogene Karte gleich legen?", "Nein."),
        ("muh-muh", "en", ["red tractor", "red scarecrow"], "Why did you skip me?", "Ben misses"),
        ("muh-muh", "en", ["red tractor", "blue boots"], "why can't I do that?", "red"),
        ("race", "en", ["red, it fits", "blue, it fits"], "shall I stop?", "keep two steps"),
        ("ludo", "de", ["zwei"], "Warum darf ich nicht laufen?", "brauchst du eine Drei"),
        ("ludo", "hu", ["egy"], "Hányszor dobhatok még?", "még két dobást"),
        ("ludo", "en", ["three", "three", "three", "two"], "where was Anna's horse", "step two"),
        ("ludo", "hu", ["három"], "Anna csalt", "Anna hármast dobott"),
        ("ludo", "en", [], "the dice fell on the floor", "Roll again"),
        ("farmerama", "hu", ["vetés, víz, etetés"], "Hány vizet vehetek el?", "négy"),
        ("memo", "en", [], "Are you a real person?", "a computer"),
        ("memo", "en", ["pair"], "how many pairs has Ben got", "Ben has no pairs."),
        ("memo", "en", ["play for ten more minutes"], "how long is left on the timer", "ten"),
    ],
)
def test_a_question_is_answered_from_the_position(game, lang, setup, asked, answer):
    family = table(game, *setup, lang=lang)
    before = position(family.reply)
    assert answer in text(family.types(asked))
    assert (family.reply.verdict, position(family.reply)) == ("accept", before)


def test_an_answer_follows_the_house_rules():
    asked = ("red tractor", "do I have to take a card now?")
    assert "pitchfork" in text(table("muh-muh", *asked).reply)
    assert "pitchfork" not in text(table("muh-muh", *asked, **{"special-cards": "off"}).reply)


@pytest.mark.parametrize(
    ("game", "lang", "setup", "said", "same_as"),
    [
        ("memo", "de", [], "Pferd und Pferd", "Paar"),
        ("memo", "hu", [], "sajnos nem pár", "nem pár"),
        ("ludo", "de", [], "Eins, zwei, drei Punkte!", "drei"),
        ("ludo", "en", [], "look mumy the dice sais thre", "three"),
        ("muh-muh", "en", ["red tractor"], "my blue tractor goes on the red one", "blue tractor"),
        ("muh-muh", "hu", ["piros traktor"], "erre ráteszem a piros vödrömet", "piros vödör"),
        ("quartet", "hu", [], "Miától kérek egy talicskát, ha van neki", "Mia, talicska"),
        ("race", "en", [], "oh no, green, we have not got that one there", "green, no"),
        ("busy-farmer", "de", [], "blau, und da steht eine blaue Blume", "blau, passt"),
        (
            "muh-muh",
            "de",
            ["roter Traktor", "Anna hat eine Karte"],
            "rote Gummistiefel, Muh Muh, ich hab gewonnen!",
            "rote Gummistiefel",
        ),
    ],
)
def test_a_report_in_other_words_is_the_same_move(game, lang, setup, said, same_as):
    before = position(table(game, *setup, lang=lang).reply)
    own, usual = (position(table(game, *setup, s, lang=lang).reply) for s in (said, same_as))
    assert own == usual != before


def test_any_childs_name_is_found_in_its_inflections():
    family = table("quartet", lang="hu", players=("Lili", "Zsófi", "Gergő"))
    assert family.types("Gergőtől kérek szépen egy traktort, ha van neki").turn == "Gergő"


def test_a_report_that_names_too_little_is_asked_about():
    reply = table("muh-muh", "red tractor", "I'm putting my green card down on the pile").reply
    assert (reply.verdict, reply.turn) == ("ask", "Anna")


def test_a_protest_takes_the_move_back():
    family = table("muh-muh", "roter Traktor", "ziehen", "Nein, das war nur eine Frage", lang="de")
    assert (family.reply.turn, family.reply.score["Anna"]) == ("Anna", 5)


@pytest.mark.parametrize("said", ["Mum, can I have some juice?", "I hope I get a three"])
def test_talk_gets_silence(said):
    assert table("ludo", said).reply.verdict == "ignore"


def test_it_says_once_a_turn_that_it_does_not_know():
    family, asked = table("memo"), "referee, what is the capital of France?"
    assert text(family.types(asked)).startswith("I don't know that one.")
    assert family.types(asked).verdict == "ignore"
    assert family.types("no pair", asked).verdict == "accept"


def test_a_game_is_agreed_on_in_whole_sentences():
    family = table(None, "Hallo, wir wollen Muh Muh spielen", lang="de", players=())
    family.types("Anna und Ben", "fertig", "ich glaube, das war Ben, gestern im Garten")
    assert (family.session.context.game.id, family.session.context.people) == (
        "muh-muh",
        ("Ben", "Anna"),
    )


@pytest.mark.parametrize(
    ("lang", "lost", "help_me"),
    [("de", "versteh ich nicht", "Hilfe"), ("hu", "ezt nem értem", "segíts")],
)
def test_a_child_who_does_not_understand_gets_help(lang, lost, help_me):
    assert table("ludo", lost, lang=lang).reply.say == table("ludo", help_me, lang=lang).reply.say


def test_advice_takes_a_childs_own_answers():
    family = table(None, "what can we play", "just me", "I'm five and a half", players=())
    assert "busy farmer" in text(family.reply)


def test_a_question_in_the_guide_leaves_it_at_its_step():
    family = table("shopping", "show us how", "done")
    step = family.session.context.guide_step
    assert "baskets" in text(family.types("where do we put all the food at the start?"))
    assert family.session.context.guide_step == step


def test_the_timer_is_cancelled_and_a_reply_is_hushed():
    family = table("memo", "play for one more minute", "cancel the timer")
    assert text(family.types("how much time is left")) == "No timer is running."
    assert (family.types("be quiet").verdict, family.reply.say) == ("accept", ())


def test_done_passes_over_the_wheels_question():
    family = Family("farmerama", THREE, "hu").start()
    assert "egy" in family.types("vetés, vetés, aratás").choices
    assert family.types("kész").state["round"] == 2


def test_a_topic_in_a_built_in_games_grammar_needs_no_training(monkeypatch):
    topics = {"topics": {"goal": ["May I turn the same card twice?"]}}
    monkeypatch.setattr(sense, "grammar_file", lambda *_: topics)
    monkeypatch.setattr(sense, "_examples", sense._examples.__wrapped__)
    reply = Family("memo", ["Anna", "Ben"]).start().types("Can I turn over the same card twice?")
    assert "whoever has the most wins" in text(reply)
