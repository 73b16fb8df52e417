"""The Family screen and the cards in Chromium."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.audio.helpers import until
from tests.web.helpers import button, expect_turn, fits_width
from voice_host import paths
from voice_host.catalog import GAMES
from voice_host.phrases import Example
from voice_host.settings.file import SettingsFile
from voice_host.store.store import Store


def open_panel(page, name):
    panel = page.locator(f"details.{name}")
    panel.locator("summary").click()
    return panel


def saved(home, wanted):
    until(lambda: wanted(SettingsFile.open(home).current), "the settings file")


def test_a_family_types_its_names_and_starts_a_game(play, page, tmp_path):
    referee = play()
    page.goto(f"{referee.url}#family")
    page.get_by_role("button", name="Moo Moo 2").click()
    for name in ("Zsófi", "Ben"):
        expect(page.locator("[data-key=begin]")).to_be_disabled()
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
    expect(page.get_by_role("alert")).to_have_text("Saved for the next game.")
    ben = open_panel(page, "players").get_by_role("group", name="Ben").get_by_label("forgotten")
    ben.select_option("remind")
    assert referee.reply(3).state["options"]["strictness.1"] == "remind"
    expect(ben.locator("[selected]")).to_have_attribute("value", "remind")
    ben.select_option("Like everyone")
    assert referee.reply(4).state["options"]["strictness.1"] == "ask"
    settings = open_panel(page, "settings")
    settings.get_by_label("Volume").press("ArrowLeft")
    expect(settings).to_contain_text("Volume: 6")
    settings.get_by_label("Language").select_option("Deutsch")
    expect(settings).to_contain_text("Lautstärke: 6")
    assert referee.reply(5).lang == "de"
    assert fits_width(page)
    kept = SettingsFile.open(tmp_path).current
    assert (kept.volume, kept.language, kept.player("Ben").strictness) == (6, "de", None)
    assert kept.house_rules == {"muh-muh": {"bucket": "wild"}, "ludo": {"throwing-out": "on"}}


def test_the_box_is_exported_forgotten_and_imported(play, page):
    referee = play("ludo", "--players", "Mia,Ben")
    page.goto(f"{referee.url}#family")
    box = open_panel(page, "box")
    referee.hears("twenty")
    expect(box.locator("dl")).to_have_text("Steps to the feeding place20")
    with page.expect_download() as download:
        box.get_by_role("link", name="Export").click()
    exported = Path(download.value.path()).read_bytes()
    button(page, "Forget these").click()
    expect(box).to_contain_text("Nothing is known")

    def upload(data):
        with page.expect_file_chooser() as chooser:
            button(page, "Import a file").click()
        chooser.value.set_files({"name": "box.toml", "mimeType": "text/plain", "buffer": data})

    upload(exported)
    expect(box.locator("dd")).to_have_text("20")
    upload(exported.replace(b"= 20", b'= "<b>"'))
    expect(page.get_by_role("alert")).to_contain_text(re.compile("nothing was changed.*<b>"))
    expect(box.locator("dd")).to_have_text("20")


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
    expect(page.get_by_role("alert")).to_have_text("Everything is erased.")
    page.get_by_role("link", name="Table").click()
    expect(page.locator(".banner")).to_have_text("Hello!")
    assert "Mia" not in page.locator("main").inner_text()
    assert not any(b"Benedek" in file.read_bytes() for file in tmp_path.iterdir())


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
    page.goto(max(heights, key=heights.get))
    page.locator(".phrase").first.wait_for()
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1
