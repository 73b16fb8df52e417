import pytest

from voice_host.audio.mixer import untouched


def control(name, level):
    return (
        f"Simple mixer control '{name}',0\n  Capabilities: pvolume pswitch\n"
        f"  Limits: Playback 0 - 255\n  Mono:\n  Front Left: Playback {level} [on]\n"
    )


@pytest.mark.parametrize(
    ("name", "level", "raised"),
    [
        ("PCM", "17 [46%] [-20.00dB]", {"'PCM',0": "0dB"}),
        ("Speaker", "-2016 [77%] [-20.16dB]", {"'Speaker',0": "0dB"}),
        ("Master", "23 [74%]", {"'Master',0": "100%"}),
        ("PCM", "28 [75%] [-9.00dB]", {}),
        ("PCM", "5 [14%] [-32.00dB]", {}),
        ("Mic", "17 [46%] [-20.00dB]", {}),
    ],
)
def test_only_an_output_at_alsas_first_level_is_turned_up(name, level, raised):
    assert untouched(control("Mic", "0 [0%]") + control(name, level)) == raised
