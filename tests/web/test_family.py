"""The Family screen and the cards in Chromium."""

import contextlib
import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.audio.helpers import until
from tests.web.helpers import Client, button, expect_toast, expect_turn, fits_width, open_panel, tap
from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.phrases import Example
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store


def saved(home, wanted):
    until(lambda: wanted(SettingsFile.open(home).current), "the settings file")


def test_a_family_types_its_names_and_starts_a_game(play, page, tmp_path):
    referee = play()
    page.goto(f"{referee.url}#family")
    page.get_by_role("button", name="Moo Moo 2").click()
    for name in ("Zsófi", "Ben"):
        page.locator("[data-key=begin]").click()
        expect_toast(page, "players")
        page.locator("[data-key=guest]").fill(name)
        page.keyboard.press("Enter")
        expect(page.locator(f"[data-key=seat-{name}]")).to_have_attribute("aria-pressed", "true")
    zsofi = open_panel(page, "players").get_by_role("group", name="Zsófi")
    zsofi.get_by_label("How to say it").fill("Zhofi")
    page.keyboard.press("Tab")
    expect(zsofi.get_by_label("How to say it")).to_have_attribute("value", "Zhofi")
    expect(zsofi.get_by_label("Language")).to_be_focused()
    zsofi.get_by_label("Language").select_option("Magyar")
    saved(tmp_path, lambda settings: settings.player("Zsófi").language == "hu")
    button(page, "Start: Moo Moo").click()
    tap(page, button(page, "nem"))
    expect_turn(page, "Zsófi")
    expect(page.get_by_role("link", name="Család")).to_be_visible()
    assert list(referee.reply(1).score) == ["Zsófi", "Ben"]


def test_rules_and_settings_reach_the_running_game(play, page, tmp_path):
    referee = play("muh-muh", "--players", "Mia,Ben")
    referee.hears("red tractor")
    page.goto(f"{referee.url}#family")
    rules = open_panel(page, "house-rules")
    rules.locator("[data-key=rule-muh-muh-bucket]").select_option("the bucket is wild")
    assert referee.reply(2).state["options"] == {"bucket": "wild"}
    rules.locator("[data-key=rule-ludo-throwing-out]").select_option("on")
    expect_toast(page, "Saved for the next game.")
    ben = open_panel(page, "players").get_by_role("group", name="Ben").get_by_label("forgotten")
    ben.select_option("remind")
    assert referee.reply(3).state["options"]["strictness.1"] == "remind"
    expect(ben).to_have_value("remind")
    ben.select_option("Like everyone")
    assert "strictness.1" not in referee.reply(4).state["options"]
    settings = open_panel(page, "settings")
    settings.get_by_label("Volume").press("ArrowLeft")
    expect(settings).to_contain_text("Volume: 6")
    button(page, "Deutsch").click()
    expect(settings).to_contain_text("Lautstärke: 6")
    assert referee.reply(5).lang == "de"
    assert fits_width(page)
    kept = SettingsFile.open(tmp_path).current
    assert (kept.volume, kept.language, kept.player("Ben").strictness) == (6, "de", None)
    assert kept.house_rules == {"muh-muh": {"bucket": "wild"}, "ludo": {"throwing-out": "on"}}


def test_the_box_is_exported_forgotten_and_imported(play, page):
    referee = play("ludo", "--option", "just-play=off", "--players", "Mia,Ben")
    page.goto(f"{referee.url}#family")
    box = open_panel(page, "box")
    referee.hears("twenty")
    expect(box.locator("dl")).to_have_text("Steps to the feeding place20")
    with page.expect_download() as download:
        box.get_by_role("link", name="Export").click()
    exported = Path(download.value.path()).read_bytes()
    button(page, "Forget these").click()
    expect(box).to_contain_text("Nothing is known")
    with page.expect_file_chooser():
        button(page, "Import a file").click()
    upload(page, exported)
    expect(box.locator("dd")).to_have_text("20")
    upload(page, exported.replace(b"= 20", b'= "<b>"'))
    expect_toast(page, "Nothing was changed. The entry is ludo.path")
    box.get_by_label("An import replaces").check()
    page.agrees = False
    upload(page, b"[ludo]")
    until(lambda: len(page.questions) == 2, "the question", lambda: page.wait_for_timeout(20))
    assert "would be forgotten: 1" in page.questions[-1]
    page.reload()
    expect(box.locator("dd")).to_have_text("20")


def upload(page, data):
    file = {"name": "box.toml", "mimeType": "text/plain", "buffer": data}
    page.locator("[data-key=import-file]").set_input_files(file)


def test_an_import_waits_for_the_next_game_and_its_errors_are_in_the_pages_language(play, page):
    referee = play("ludo", "--option", "just-play=off", "--players", "Mia,Ben", "--lang", "de")
    referee.hears("zwanzig")
    page.goto(f"{referee.url}#family")
    box = open_panel(page, "box")
    for mistake in (b"[ludo", b"# nothing", b"[ludo]", b"[ludo]\npath_length = 999"):
        upload(page, mistake)
        assert not re.search("voice-host|file", expect_toast(page, "ichts wurde geändert"))
        page.evaluate("import('./toast.js').then(({ toast }) => toast(''))")
    upload(page, b"[ludo]\npath_length = 24")
    expect_toast(page, "ab dem nächsten Spiel")
    assert referee.hears("drei").state["facts"] == {"ludo.path_length": 20}
    referee.hears("zurück", "zurück")
    page.reload()
    expect(box.locator("dd")).to_have_text("24")


def test_rules_that_are_changed_in_a_pause_take_effect(play, page, tmp_path):
    referee = play("muh-muh", "--players", "Mia,Ben")
    referee.hears("red tractor", "pause")
    page.goto(f"{referee.url}#family")
    ben = open_panel(page, "players").get_by_role("group", name="Ben")
    ben.get_by_label("forgotten").select_option("remind")
    assert referee.reply(3).state["options"]["strictness.1"] == "remind"
    open_panel(page, "house-rules").locator("[data-key=rule-memo-pairs]").select_option("4")
    saved(tmp_path, lambda settings: settings.house_rules == {"memo": {"pairs": "4"}})
    page.get_by_role("link", name="Table").click()
    expect(page.locator(".banner")).to_contain_text("Pause")
    referee.stop()
    referee = play("memo", "--players", "Mia,Ben")
    referee.hears("pair", "pause")
    page.goto(f"{referee.url}#family")
    open_panel(page, "house-rules").locator("[data-key=rule-memo-pairs]").select_option("2")
    referee.reply(3)
    assert referee.hears("continue", "pair", "pair", "pair").over
    page.get_by_role("link", name="Table").click()
    tap(page, button(page, "Play again"))
    assert referee.replies[-1].state["options"]["pairs"] == "2"


def test_only_what_was_stored_is_shown(play, page, tmp_path):
    referee = play("muh-muh", "--players", "Mia,Ben")
    # The settings are written by way of this name, so nobody can write them now, not even root.
    (tmp_path / f".settings.toml.{os.getpid()}.new").mkdir()
    page.goto(f"{referee.url}#family")
    settings, players = open_panel(page, "settings"), open_panel(page, "players")
    rule = open_panel(page, "house-rules").locator("[data-key=rule-muh-muh-bucket]")
    sounds, say_as = (
        settings.get_by_label("Short sounds"),
        players.locator("[data-key=say-as]").first,
    )
    usual = rule.input_value()
    rule.select_option("wild")
    expect_toast(page, "was not saved")
    expect(rule).to_have_value(usual)
    sounds.click()
    expect(sounds).to_be_checked()
    settings.get_by_label("Volume").press("ArrowLeft")
    expect(settings.get_by_label("Volume")).to_have_value("7")
    say_as.fill("Meea")
    say_as.press("Enter")
    expect(say_as).to_have_value("")
    assert referee.hears("red tractor").state["options"] == {}
    referee.stop()
    sounds.click()
    expect_toast(page, "no connection")
    expect(sounds).to_be_checked()


def test_a_move_leaves_the_caret_and_the_other_fields_alone(play, page):
    referee = play("ludo", "--option", "just-play=off", "--players", "Mia,Ben")
    page.goto(f"{referee.url}#family")
    page.locator("[data-key=guest]").fill("Lot")
    member = open_panel(page, "players").locator("[data-key=member]")
    member.press_sequentially("Aa")
    member.press("ArrowLeft")
    referee.hears("twenty")
    expect(page.locator(".box dd")).to_have_text("20")
    page.keyboard.type("nn")
    expect(member).to_have_value("Anna")
    expect(page.locator("[data-key=guest]")).to_have_value("Lot")


def test_children_are_added_in_a_list_renamed_and_removed(play, page):
    referee = play("memo", "--players", "Mai,Bne", "--option", "pairs=2")
    referee.hears("pair")
    page.goto(f"{referee.url}#family")
    players = open_panel(page, "players")
    players.locator("[data-key=member]").fill("Anna, Paul und Zoe,")
    page.keyboard.press("Enter")
    cards = players.locator("legend")
    expect(cards).to_have_text(["Mai", "Bne", "Anna", "Paul", "Zoe"])
    for name, refusal in (
        ("Bne", "another child"),
        ("Bne.", "another child"),
        ("Mia, Ida", "one name"),
        ("Mia", None),
    ):
        players.locator("[data-key=name]").first.fill(name)
        page.keyboard.press("Enter")
        if refusal:
            expect_toast(page, refusal)
            expect(players.locator("[data-key=name]").first).to_have_value("Mai")
    expect(cards).to_have_text(["Mia", "Bne", "Anna", "Paul", "Zoe"])
    players.locator("[data-key=name]").nth(2).fill("Anna-Lena")
    page.keyboard.press("Enter")
    expect(cards).to_have_text(["Mia", "Bne", "Anna-Lena", "Paul", "Zoe"])
    players.locator("[data-key=member]").fill("Annalena")
    page.keyboard.press("Enter")
    expect_toast(page, "sounds just like it")
    assert "Mai" not in str(Client(referee.port).table())
    remove = button(players.get_by_role("group", name="Bne"), "Remove")
    remove.click()
    expect_toast(page, "End that game first")
    assert referee.hears("pair").winners == ("Mia",)
    remove.click()
    expect(cards).to_have_text(["Mia", "Anna-Lena", "Paul", "Zoe"])
    until(lambda: "Bne" not in page.content(), "the name to be gone")


@pytest.mark.usefixtures("home_network")
def test_pairing_and_the_family_screen_keep_the_tables_language(program, page, tmp_path):
    SettingsFile.open(tmp_path).change(("players", "Zsófi", "language"), "hu")
    referee = program("memo", "--players", "Zsófi,Ben", "--lang", "de")
    page.goto(f"{referee.url}#family")
    page.get_by_label("Code").fill(referee.printed_code())
    button(page, "Koppeln").click()
    expect(page.get_by_role("heading", name="Ein Spiel beginnen")).to_be_visible()
    page.get_by_role("link", name="Tisch").click()
    expect(page.get_by_role("link", name="Család")).to_be_visible()


def test_a_table_without_a_language_takes_the_browsers(play, browser):
    referee = play("--service")
    with contextlib.closing(browser.new_page(locale="hu-HU")) as page:
        page.goto(f"{referee.url}#family")
        expect(page.get_by_role("heading", name="Új játék")).to_be_visible()


def test_a_fresh_referee_takes_the_browsers_language_and_another_holds_at_night(play, browser):
    referee = play()
    with contextlib.closing(browser.new_page(locale="de-AT")) as page:
        page.goto(referee.url)
        expect(page.locator(".asked")).to_contain_text("spielen")
        referee.hears("gute Nacht")
        button(page, "Magyar").click()
        expect(page.locator(".banner")).to_have_text("Jó éjszakát!")
    assert (referee.replies[-1].say, referee.replies[-1].lang) == ((), "hu")


def test_a_name_that_is_still_in_the_field_plays_too(play, page):
    referee = play()
    page.goto(f"{referee.url}#family")
    page.locator("[data-key=guest]").fill("Mia, Ben")
    page.locator("[data-key=begin]").click()
    expect_turn(page, "Mia")
    assert list(referee.replies[-1].score) == ["Mia", "Ben"]


def test_a_rule_that_the_running_game_cannot_take_is_said_to_wait(play, page):
    referee = play("farmerama", "--players", "Mia,Ben")
    referee.hears("sow")
    page.goto(f"{referee.url}#family")
    open_panel(page, "house-rules").get_by_label("keeps track of").select_option("tracked")
    expect_toast(page, "Saved for the next game.")


def test_an_import_from_another_device_shows_at_once(play, page):
    referee = play()
    page.goto(f"{referee.url}#family")
    box = open_panel(page, "box")
    Client(referee.port).post("/api/box/import", b"[ludo]\npath_length = 24")
    expect(box.locator("dd")).to_have_text("24")


def test_a_voice_and_then_everything_is_erased(play, page, tmp_path):
    with Store.open(tmp_path, exclusive=True) as store:
        for name in ("Mia", "Benedek"):
            store.add_example(name, Example("move:yes", "en", b"features"))
            SettingsFile.open(tmp_path).change(("players", name, "learn_voice"), True)
    referee = play("memo", "--players", "Mia,Benedek", "--option", "pairs=1")
    referee.hears("pair")
    page.goto(f"{referee.url}#family")
    expect(open_panel(page, "history").locator("li")).to_contain_text("Mia, BenedekMia")
    mia = open_panel(page, "players").get_by_role("group", name="Mia")
    button(mia, "Erase the voice").click()
    expect(button(page, "Erase the voice")).to_have_count(1)
    with Store.open(tmp_path, exclusive=False) as store:
        assert store.voices() == ("Benedek",)
    button(open_panel(page, "erase"), "Erase everything").click()
    expect_toast(page, "Everything is erased.")
    page.get_by_role("link", name="Table").click()
    expect(page.locator(".banner")).to_have_text("Hello!")
    assert "Mia" not in page.locator("main").inner_text()
    assert not any(b"Benedek" in file.read_bytes() for file in tmp_path.iterdir())


@pytest.mark.slow
def test_every_card_is_one_page(play, page):
    referee = play()
    page.goto(f"{referee.url}#family")
    links = open_panel(page, "cards").get_by_role("link")
    expect(links).to_have_count(len(GAMES) * len(paths.languages()))
    # US Letter is the shorter paper and A4 the narrower, less the margins.
    page.set_viewport_size({"width": 703, "height": 965})
    page.emulate_media(media="print")
    heights = {}
    for address in links.evaluate_all("(links) => links.map((link) => link.href)"):
        page.goto(address)
        page.locator(".phrase").first.wait_for()
        heights[address] = page.locator("main").bounding_box()["height"]
    assert {address: height for address, height in heights.items() if height > 965} == {}
    page.emulate_media(media="screen")
    page.get_by_role("link").click()
    expect(page.locator(".family")).to_be_visible()
    page.emulate_media(media="print")
    page.goto(max(heights, key=heights.get))
    page.locator(".phrase").first.wait_for()
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1
