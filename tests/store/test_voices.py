from tests.store.helpers import add_move, all_bytes, begin
from voice_host.phrases import Example
from voice_host.store import voices
from voice_host.store.store import VOICES_FILE, Store


def test_examples_belong_to_their_player_in_any_letter_case(tmp_path):
    example = Example("dots:3", "de", b"\0\xff")
    with Store.open(tmp_path, exclusive=True) as store:
        assert store.examples("Zoé") == ()
        assert not (tmp_path / VOICES_FILE).exists()
        store.add_example("Zoé", example)
    with Store.open(tmp_path, exclusive=True) as store:
        assert (store.examples("ZOÉ"), store.examples("Ben")) == ((example,), ())
        assert store.voices() == ("Zoé",)


def test_the_oldest_examples_of_a_meaning_make_room():
    with Store.in_memory() as store:
        store.add_example("Mia", Example("yes", "hu", b"igen"))
        for number in range(20):
            store.add_example("Mia", Example("yes", "en", bytes([number])))
        newest = [bytes([number]) for number in range(20 - voices.PER_MEANING, 20)]
        assert [example.features for example in store.examples("Mia")] == [b"igen", *newest]


def test_a_player_is_bounded_in_count_and_in_bytes():
    with Store.in_memory() as store:
        for number in range(voices.PER_PLAYER + 5):
            store.add_example("Mia", Example(str(number), "en", b"x"))
        for number in range(40):
            store.add_example("Ben", Example(str(number), "en", bytes(voices.EXAMPLE_BYTES)))
        store.add_example("Tom", Example("long", "en", bytes(voices.EXAMPLE_BYTES + 1)))
        assert len(store.examples("Mia")) == voices.PER_PLAYER
        assert sum(len(e.features) for e in store.examples("Ben")) == voices.PLAYER_BYTES
        assert store.voices() == ("Ben", "Mia")


def test_a_forgotten_voice_is_in_no_file_while_the_referee_still_runs(tmp_path):
    (tmp_path / VOICES_FILE).write_bytes(b"a damaged file with MIA-VOICE in it" * 200)
    with Store.open(tmp_path, exclusive=True) as store:
        for number in range(12):
            store.add_example("Mia", Example("yes", "en", b"MIA-VOICE" * (1 + 300 * number)))
            store.add_example("Ben", Example("yes", "en", b"BEN-VOICE" * 20))
        assert store.forget_voice("mia")
        assert b"MIA-VOICE" not in all_bytes(tmp_path)
        assert len(store.examples("Ben")) == voices.PER_MEANING
        assert store.forget_voice(None)
        assert b"BEN-VOICE" not in all_bytes(tmp_path)


def test_erasing_everything_leaves_no_trace_and_a_working_store(tmp_path):
    (tmp_path / "journal.sqlite3").write_bytes(b"a damaged file with Zsombor in it" * 200)
    with Store.open(tmp_path, exclusive=True) as store:
        game = begin(store, "Zsombor", "Ben", count=300)
        store.change_facts({"secret-fact": 1})
        store.add_example("Zsombor", Example("yes", "en", b"VOICE" * 999))
        assert store.erase_everything()
        add_move(store, game, 300)
        left = all_bytes(tmp_path)
        assert [t for t in (b"Zsombor", b"made-up", b"secret-fact", b"VOICE") if t in left] == []
        assert (store.last_game(), store.facts(), store.voices()) == (None, {}, ())
        assert begin(store) != game
