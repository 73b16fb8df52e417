"""What of the conversation outlives a restart, and what is said about the card."""

import os

from tests.session.helpers import Family, text
from voice_host.settings.file import SettingsFile


def test_a_resume_is_in_the_language_last_spoken():
    family = Family("memo", ["Mia", "Ben"], "de")
    family.settings.change(("players", "Mia", "language"), "hu")
    assert Family(like=family.start()).start().reply.lang == "hu"
    family.types("English")
    again = Family(like=family).start()
    assert {sentence.lang for sentence in again.reply.say} == {again.reply.lang} == {"en"}
    assert Family("memo", ["Mia", "Ben"], like=family).start().reply.lang == "hu"


def test_a_paused_game_is_still_paused_until_it_is_continued():
    family = Family("memo", ["Mia", "Ben"]).start()
    family.types("pause")
    for _ in range(2):
        family = Family(like=family).start()
        assert family.types("pair").verdict != "accept"
    family.types("continue")
    assert Family(like=family).start().types("pair").verdict == "accept"


def test_the_pause_of_one_game_does_not_hold_for_the_next():
    family = Family("memo", ["Mia", "Ben"]).start()
    family.types("pause")
    family.store.begin_game("memo", ["Mia", "Ben"], "en", {}, {})
    assert Family(like=family).start().types("pair").verdict == "accept"


def test_a_card_that_fails_twice_is_told_of_twice_and_so_is_its_return(tmp_path, monkeypatch):
    def full(_descriptor):
        raise OSError(28, "No space left on device")

    family = Family("memo", ["Mia", "Ben"])
    family.settings = SettingsFile.open(tmp_path)
    family.start()
    for volume in (5, 3):
        with monkeypatch.context() as card:
            card.setattr(os, "fsync", full)
            assert ["is full" in text(family.types("quieter")) for _ in "12"] == [True, False]
        family.settings.take_up()
        assert ["is saved" in text(family.types("score")) for _ in "12"] == [True, False]
        assert SettingsFile.open(tmp_path).current.volume == volume
