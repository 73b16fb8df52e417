import random
from collections import Counter

import numpy as np
import pytest

from voice_host import paths
from voice_host.doctor.clips import ClipFolder, Person, compare
from voice_host.doctor.script import PARTS, script
from voice_host.errors import HostError
from voice_host.hearing.evaluation import read_cases
from voice_host.language.messages import messages

_SOUND = np.zeros(1600, np.float32)


@pytest.mark.parametrize("lang", paths.languages())
def test_the_script_covers_every_kind_of_question_and_can_be_spoken(lang):
    prompts = script(lang, PARTS, random.Random(0))
    kinds = Counter(prompt.expect for prompt in prompts if prompt.value)
    assert kinds == {"dots": 9, "yes-no": 2, "colour": 7, "food": 6, "animal": 4, "number": 4}
    assert [prompt.is_talk for prompt in prompts if not prompt.value] == [False] * 2 + [True] * 3
    assert all(messages(lang).sentences(prompt.event, ()) for prompt in prompts)


def test_a_prompt_says_what_its_label_means():
    prompts = script("de", ("dots", "yes-no"), random.Random(0))
    assert {(prompt.event.details["phrase"], prompt.value) for prompt in prompts} == {
        *(("eins", "1"), ("zwei", "2"), ("drei", "3"), ("vier", ""), ("fünf", "")),
        *(("ja", "yes"), ("nein", "no")),
    }


def test_a_second_speaker_joins_the_folder_and_a_name_stays_text(tmp_path):
    answer, _, talk, *_ = script("hu", ("yes-no", "talk"), random.Random(0))
    ClipFolder(tmp_path).add(Person('../Győző, "jr"', "hu", 4), answer, _SOUND)
    ClipFolder(tmp_path).add(Person("=Anya", "hu", None), talk, _SOUND)
    cases = read_cases(tmp_path)
    assert [(case.speaker, case.group, case.value) for case in cases] == [
        ('../Győző, "jr"', "child", answer.value),
        ("'=Anya", "talk", ""),
    ]
    assert {tmp_path / case.file for case in cases} == set(tmp_path.glob("room/hu/*.flac"))


def test_another_table_is_not_added_to(tmp_path):
    (tmp_path / "clips.csv").write_text("mine\n")
    with pytest.raises(HostError, match="has other columns"):
        ClipFolder(tmp_path)
    assert (tmp_path / "clips.csv").read_text() == "mine\n"


def test_a_folder_that_cannot_be_compared_says_why(tmp_path):
    folder = ClipFolder(tmp_path)
    with pytest.raises(HostError, match="has no clips"):
        list(compare(tmp_path))
    folder.add(Person("Mia", "fr", 4), script("en", ("dots",), random.Random(0))[0], _SOUND)
    with pytest.raises(HostError, match=r"clips\.csv: the lang of room/fr/.* is unknown"):
        list(compare(tmp_path))
