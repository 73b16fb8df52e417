"""Spelling to IPA, by eSpeak NG's library.

Its command and its older interface both open a sound server, which this has no use for.
"""

import ctypes
import threading
from functools import cache

from voice_host.errors import HostError

_UTF8, _IPA = 1, 2
_lock = threading.Lock()
_voice = ""


@cache
def _library() -> ctypes.CDLL:
    missing = "eSpeak NG is needed to listen. Install it: sudo apt install espeak-ng"
    try:
        library = ctypes.CDLL("libespeak-ng.so.1")
    except OSError as error:
        raise HostError(missing) from error
    library.espeak_ng_InitializePath(None)
    if library.espeak_ng_Initialize(None):
        raise HostError(missing)
    library.espeak_TextToPhonemes.restype = ctypes.c_char_p
    return library


def ipa(text: str, voice: str) -> str:
    """How `voice`, a language of `espeak-ng --voices`, reads the text."""
    global _voice
    with _lock:
        library = _library()
        if voice != _voice:
            _voice = ""
            if library.espeak_ng_SetVoiceByName(voice.encode()):
                raise HostError(f"eSpeak NG has no voice {voice!r}. Set one in pronunciation.toml.")
            _voice = voice
        encoded = text.encode(errors="ignore")
        rest, clauses = ctypes.c_char_p(encoded), []
        while rest.value:
            clauses.append(library.espeak_TextToPhonemes(ctypes.byref(rest), _UTF8, _IPA) or b"")
    return b" ".join(clauses).decode(errors="ignore").strip()
