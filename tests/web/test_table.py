"""The Table screen in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from tests.audio.helpers import until
from tests.web.helpers import (
    KEPT_AWAKE,
    OUT_OF_SIGHT,
    WAKE_UP,
    Client,
    button,
    catch_up,
    drawn,
    expect_toast,
    expect_turn,
    fits_width,
    stop_the_clock,
    tap,
)
from voice_host.language.numbers import spell
from voice_host.settings.file import SettingsFile
from voice_host.web.texts import catalogue

LUDO = ("ludo", "--players", "Mia,Ben")
MARKUP = "<img src=x onerror=a()>{name}$&"
CUT_OFF = (
    "(all) => all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.innerText)"
)


def test_a_whole_game_by_taps(play, page, tmp_path):
    SettingsFile.open(tmp_path).change(("house_rules", "memo", "pairs"), "3")
    SettingsFile.open(tmp_path).change(("players", "Zsófi"), {})
    referee = play("--lang", "en")
    page.goto(referee.url)
    tap(page, page.locator("[data-key='move:game game=memo']"))
    expect(page.locator(".choice")).to_have_text(["Zsófi"])
    tap(page, button(page, "Zsófi"))
    expect(page.locator(".seated")).to_contain_text("Zsófi")
    names = page.locator(".choice").all_inner_texts()
    assert names == sorted(names)
    assert page.evaluate(OUT_OF_SIGHT) == []
    expect(button(page, "Add")).to_be_enabled()
    page.get_by_label("A new name").fill("Ben")
    tap(page, button(page, "Add"))
    for name in ("that's all", "Zsófi", "no", "pair", "no pair", "pair"):
        tap(page, button(page.locator(".choices"), name))
    winning = button(page, "pair").bounding_box()
    tap(page, button(page, "pair"))
    expect(page.locator(".banner .winner")).to_contain_text("Ben")
    again = button(page, "Play again").bounding_box()
    assert again["y"] + again["height"] < winning["y"] - 100
    tap(page, button(page, "Play again"))
    expect_turn(page, "Ben")
    assert all(reply.say and reply.verdict == "accept" for reply in referee.replies[1:])


@pytest.mark.parametrize("by_tap", [True, False])
def test_a_late_tap_is_not_played_for_the_next_child(play, page, by_tap):
    referee = play("memo", "--players", "Mia,Ben,Zoe")
    stop_the_clock(page)
    page.goto(referee.url)
    no_pair = button(page, "no pair")
    expect(no_pair).to_be_enabled()
    no_pair.click() if by_tap else referee.hears("no pair")
    expect_turn(page, "Ben")
    for milliseconds in (700, 600, 600, 600):
        page.clock.run_for(milliseconds)
        no_pair.click(force=True)
    expect_toast(page, "look whose turn it is")
    expect(button(page, "Undo")).to_be_enabled()
    assert len(referee.replies) == 2
    page.clock.run_for(800)
    no_pair.click()
    expect_turn(page, "Zoe")


def say(page, opener, *names):
    """Taps through the sheet."""
    button(page, opener).click()
    *branches, last = (page.locator(".sheet").get_by_role("button", name=name) for name in names)
    for branch in branches:
        branch.click()
    tap(page, last)


def test_an_evening_by_taps_from_the_guide_to_good_night(play, page):
    referee = play()
    Client(referee.port).post("/api/start", {"game": "ludo", "players": ["Mia", "Ben"]})
    page.goto(referee.url)
    for name in ("yes", "done", "skip", "three"):
        assert page.evaluate(OUT_OF_SIGHT) == []
        tap(page, button(page, name))
    expect(page.locator(".unplaced")).to_have_count(1)
    say(page, "Put right", "that's not right")
    assert referee.replies[-1].heard == "that's not right"
    tap(page, button(page, "Undo"))
    say(page, "More", "good night")
    expect(page.locator(".banner")).to_have_text("Good night!")
    tap(page, button(page, "hello Clover"))
    expect(page.locator(".banner")).to_contain_text("Ludo")
    assert referee.replies[-1].state["herds"][0]["roaming"] == 1


def test_the_referee_takes_a_seat_and_a_child_joins(play, page):
    referee = play()
    page.goto(f"{referee.url}#family")
    page.locator("[data-key=game-memo]").click()
    page.locator("[data-key=guest]").fill("Mia")
    page.keyboard.press("Enter")
    page.get_by_label("The referee plays too").check()
    page.locator("[data-key=begin]").click()
    for name in ("no", "no pair"):
        tap(page, button(page, name))
    expect_turn(page, "Referee")
    expect(page.locator(".pointed")).to_have_count(1)
    assert page.evaluate(OUT_OF_SIGHT) == []
    button(page, "More").click()
    tap(page, page.locator("[data-key='command:someone-joins']"))
    assert page.evaluate(OUT_OF_SIGHT) == []
    page.get_by_label("A new name").fill("Thandiwe")
    tap(page, button(page, "Add"))
    expect(page.locator(".who .name")).to_have_text(["Mia", "Referee", "Thandiwe"])
    family = Client(referee.port).get("/api/family").json["players"]
    assert [each["name"] for each in family] == ["Mia", "Thandiwe"]


def test_a_child_keeps_their_badge_whoever_joins_or_begins(play, page):
    referee = play("memo", "--players", "Zoe,Mia", "--option", "pairs=9")
    page.goto(referee.url)

    def badges():
        players = catch_up(page)["players"]
        shapes = page.locator(".who use[href^='#badge']")
        return dict(
            zip(players, (each.get_attribute("href") for each in shapes.all()), strict=True)
        )

    first = badges()
    referee.hears("play with me", "Anna is joining")
    later = badges()
    assert later.items() > first.items()
    assert len(set(later.values())) == 4
    Client(referee.port).post("/api/start", {"game": "memo", "players": ["Mia", "Zoe"]})
    assert badges() == first


def test_undo_at_a_confirmation_only_cancels_it(play, page):
    referee = play("memo", "--players", "Mia,Ben")
    before = referee.hears("pair")
    referee.hears("new game")
    page.goto(referee.url)
    tap(page, button(page, "Undo"))
    expect(button(page, "no pair")).to_be_visible()
    assert referee.replies[-1].state == before.state


def test_a_muh_is_listed_for_whoever_called_it(play, page):
    referee = play("muh-muh", "--players", "Mia,Ben")
    referee.hears("red tractor", "Mia has two cards", "red boots", "moo")
    page.goto(referee.url)
    expect(page.locator(".recent li").first).to_contain_text("Miamoo")


def test_a_chosen_tab_stays_chosen(play, page):
    referee = play("quartet", "--players", "Mia,Ben,Zoe")
    page.goto(referee.url)
    button(page, "Zoe ?").click()
    tap(page, button(page, "Repeat"))
    tap(page, button(page, "bucket"))
    tap(page, button(page, "yes"))
    expect(button(page, "Zoe ?")).to_have_attribute("aria-pressed", "true")


def test_the_quartet_tab_closes_once_a_quartet_is_laid(play, page):
    referee = play("quartet", "--players", "Mia,Ben,Zoe")
    referee.hears("Ben, boots", "yes")
    page.goto(referee.url)
    page.get_by_role("button", name="Quartet").first.click()
    tap(page, button(page, "tractor"))
    tap(page, button(page, "bucket"))
    expect(page.locator(".asked")).to_have_text("BBen, do you have a bucket?")
    assert referee.replies[-1].score == {"Mia": 1, "Ben": 0, "Zoe": 0}


def test_a_long_reply_shows_its_beginning_and_opens_whole(play, page):
    referee = play("muh-muh", "--players", "Mia,Ben")
    said = referee.hears("red tractor", "red boots", "how do we play").say
    page.goto(referee.url)
    button(page, "Read all").click()
    expect(page.locator(".sheet p")).to_have_text([each.text for each in said])
    page.go_back()
    expect(page.locator(".sheet")).to_be_hidden()
    expect_turn(page, "Ben")


def test_the_last_of_five_children_is_in_sight_with_the_last_round_and_a_timer(play, page):
    referee = play("muh-muh", "--players", "Mia,Ben,Zoe,Paul,Emil")
    referee.hears("red tractor", "it is Emil's turn", "play for ten more minutes")
    page.goto(referee.url)
    expect(page.locator(".notes")).to_have_text("10 min left")
    expect(page.locator(".seats [aria-current]")).to_be_in_viewport(ratio=0.9)
    referee.hears("last round")
    expect(page.locator(".notes")).to_have_text("Last round")


def test_a_question_is_tapped_or_typed_and_a_refusal_gives_its_reason(play, page):
    referee = play("muh-muh", "--players", "Mia,Ben")
    before = referee.hears("red tractor")
    page.goto(referee.url)
    field = page.get_by_label("Ask the referee")
    field.focus()
    tap(page, button(page, "What is on top?"))
    expect(page.locator(".told")).to_contain_text("tractor")
    field.fill("blue boots")
    tap(page, button(page, "Ask"))
    assert expect_toast(page, "red") in " ".join(each.text for each in referee.replies[-1].say)
    assert referee.replies[-1].state == before.state


def test_a_page_outlives_a_restart_with_another_game_installed(play, page):
    def without_memo(route):
        texts = route.fetch().json()
        route.fulfill(json=texts | {"games": [g for g in texts["games"] if g["id"] != "memo"]})

    first = play(*LUDO)
    page.route("**/texts/en", without_memo)
    page.goto(first.url)
    expect_turn(page, "Mia")
    page.unroute_all()
    first.stop()
    play("memo", "--players", "Zoe,Ben", port=first.port)
    expect(page.locator(".banner")).to_contain_text("MemoZoe")


def test_long_names_are_shown_whole(play, page):
    names = [f"Maximiliane-Friederike von Hohenstein {end}" for end in "ABC"]
    page.goto(play("quartet", "--players", ",".join(names)).url)
    expect(page.locator(".who .name")).to_have_text(names)
    assert page.locator(".name").evaluate_all(CUT_OFF) == []
    assert page.evaluate(OUT_OF_SIGHT) == []


def test_a_pause_outlasts_a_restart(play, page):
    first = play(*LUDO)
    first.hears("twenty", "pause")
    first.stop()
    page.goto(play().url)
    expect(page.locator(".banner")).to_contain_text("Pause")
    tap(page, button(page, "Continue"))
    expect_turn(page, "Mia")


def test_the_screen_is_kept_on_only_during_play(play, page):
    referee = play(*LUDO)
    # What a page at any address but the machine's own is given.
    page.add_init_script("delete Navigator.prototype.wakeLock")
    page.goto(referee.url)
    until(lambda: page.evaluate(KEPT_AWAKE), "the video")
    referee.hears("pause")
    expect(page.locator("video")).to_have_count(0)


def test_a_device_that_wakes_does_not_wait_for_its_dead_connection(play, page):
    referee, connections = play("memo", "--players", "Mia,Ben"), []
    page.route_web_socket("**/live", lambda it: connections.append(it.connect_to_server()))
    stop_the_clock(page)
    page.goto(referee.url)
    expect_turn(page, "Mia")
    connections[0].on_message(lambda _lost: None)
    referee.hears("no pair")
    page.evaluate(WAKE_UP)
    expect_turn(page, "Ben")
    assert len(connections) == 2


def test_a_spoken_move_appears_and_can_be_undone(play, page):
    referee = play(*LUDO, "--lang", "de")
    page.goto(referee.url)
    expect_turn(page, "Mia")
    before = referee.hears("zwanzig")
    expect(page.locator(".heard q")).to_have_text("zwanzig")
    picture = drawn(page, ".board .under")
    reply = referee.hears("drei")
    expect_turn(page, "Ben")
    expect(page.locator(".heard q")).to_have_text("drei")
    expect(page.locator(".told")).to_have_text(" ".join(each.text for each in reply.say))
    expect(page.locator(".recent li").first).to_contain_text("Miadrei")
    assert drawn(page, ".board .under") != picture
    tap(page, button(page, "Zurück"))
    expect_turn(page, "Mia")
    assert referee.reply(3).state == before.state
    assert drawn(page, ".board .under") == picture


def test_the_open_question_stays_in_view_after_an_aside(play, page):
    referee = play("muh-muh", "--players", "Mia,Ben")
    page.goto(referee.url)
    referee.hears("red tractor", "red boots")
    expect(page.locator(".heard q")).to_have_text("red boots")
    referee.hears("what is on top")
    expect(page.locator(".asked")).to_contain_text("Ben")


def test_a_double_tap_is_one_move(play, page):
    referee = play("memo", "--players", "Mia,Ben,Zoe")
    page.goto(referee.url)
    button(page, "no pair").dblclick()
    expect_turn(page, "Ben")
    assert referee.hears("whose turn").turn == "Ben"


def test_a_game_by_keyboard_with_a_repair(play, page):
    referee = play("memo", "--players", "Mia,Ben")
    page.goto(referee.url)
    pair = button(page, "pair")
    expect(pair).to_be_enabled()
    for _ in range(3):
        page.keyboard.press("Tab")
    for pairs in ("1", "2"):
        expect(pair).to_be_focused()
        expect(pair).to_be_enabled()
        page.keyboard.press("Enter")
        expect(page.locator(".count").first).to_have_text(pairs)
    expect(button(page, "Ask")).to_be_enabled()
    page.get_by_label("Ask the referee").press_sequentially("Ben has three pairs")
    page.keyboard.press("Enter")
    expect(page.locator(".count")).to_have_text(["2", "3"])


def test_a_name_with_markup_stays_text(play, page):
    referee = play("memo", "--players", f"Ben,{MARKUP}")
    page.goto(referee.url)
    page.locator(".who").last.click()
    tap(page, button(page, f"it is {MARKUP}'s turn"))
    tap(page, button(page, "pair"))
    expect_turn(page, MARKUP)
    expect(page.locator(".said")).to_contain_text(MARKUP)
    expect(page.locator(".recent li").first).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0
    assert fits_width(page)
    page.get_by_role("link", name="Family").click()
    for panel in ("players", "history"):
        page.locator(f".{panel} summary").click()
        expect(page.locator(f".{panel}")).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0
    assert fits_width(page)


def test_it_reconnects_by_itself(play, page):
    first = play(*LUDO)
    first.hears("twenty", "three")
    page.goto(first.url)
    expect(page.locator(".status")).to_have_text("Not listening")
    first.stop()
    expect(page.locator(".status")).to_have_text("Connecting…")
    expect(button(page, "three")).to_be_disabled()
    play(port=first.port)
    expect(page.locator(".status")).to_have_text("Not listening")
    tap(page, button(page, "three"))
    expect_turn(page, "Mia")


def test_many_answers_are_in_sight_on_a_phone_on_its_side_and_on_tablets(play, page):
    referee = play("shopping", "--players", "Mia,Ben", "--lang", "hu")
    assert len(referee.hears("csak játsszunk").choices) > 8
    page.goto(referee.url)
    catch_up(page)
    for width, height in ((640, 360), (1024, 600), (1024, 700), (768, 1024)):
        page.set_viewport_size({"width": width, "height": height})
        until(lambda: not page.evaluate(OUT_OF_SIGHT), f"all answers at {width} x {height}")


def test_every_game_is_agreed_on_with_all_answers_in_sight(play, page):
    referee = play("--lang", "de")
    page.goto(referee.url)
    for game in catalogue("de")["games"]:
        for line in ("neues Spiel", game["title"], "Mia", "Ben", "Paul", "fertig"):
            referee.hears(line)
            table = catch_up(page)
            assert page.evaluate(OUT_OF_SIGHT) == [], (game["id"], line)
        assert table["game"] == game["id"]


def test_the_picture_does_not_tell_who_was_given_a_card(play, page):
    referee = play("quartet", "--players", "Mia,Ben,Zoe")
    page.goto(referee.url)
    pictures = []
    for wanted in ("tractor", "bucket"):
        referee.hears(f"Ben, {wanted}")
        question = drawn(page, ".board")
        referee.hears("yes")
        pictures.append(drawn(page, ".board"))
        expect(page.locator(".recent")).to_contain_text(f"yesMMiaBen, {wanted}")
        assert pictures[-1] != question
        referee.hears("undo", "undo")
    assert pictures[0] == pictures[1]


@pytest.mark.usefixtures("home_network")
def test_pairing_by_the_spoken_code(play, page):
    referee = play(*LUDO, "--lang", "hu")
    page.goto(referee.url)
    page.get_by_label("Kód").fill("x")
    button(page, "Párosítás").click()
    expect_toast(page, "Nem ez a kód")
    assert "Mia" not in page.content()
    button(page, "Mondd a kódot").click()
    digits = {spell("hu", digit): str(digit) for digit in range(10)}
    words = re.findall(r"\w+", referee.reply(1).say[0].text)
    page.get_by_label("Kód").fill("".join(digits.get(word, "") for word in words))
    button(page, "Párosítás").click()
    expect_turn(page, "Mia")
    referee.stop()
    play(port=referee.port)
    page.reload()
    expect_turn(page, "Mia")


@pytest.mark.usefixtures("home_network")
def test_pairing_by_the_qr_codes_address(program, page):
    referee = program(*LUDO)
    page.goto(f"{referee.url}#code={referee.printed_code()}")
    expect_turn(page, "Mia")
    assert page.url == referee.url
    assert any("▀" in line for line in referee.errors)


@pytest.mark.usefixtures("home_network")
def test_after_five_wrong_codes_even_the_right_one_is_refused(program, page):
    referee = program(*LUDO)
    page.goto(referee.url)
    for attempt in range(6):
        page.get_by_label("Code").fill("wrong" if attempt < 5 else referee.printed_code())
        with page.expect_response("**/pair") as answer:
            button(page, "Pair").click()
        assert answer.value.status == (403 if attempt < 4 else 429)
        # The page selects a refused code, which must not fall into the typing of the next.
        expect(page.get_by_label("Code")).to_be_focused()
    expect_toast(page, "Too many wrong codes")
    assert "Mia" not in page.content()
