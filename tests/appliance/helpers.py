from voice_host import paths
from voice_host.engine import Event
from voice_host.language.messages import messages

MEMO = ("memo", "--players", "Mia,Ben")


def times_told(said, name, lang="de"):
    return " ".join(said).count(messages(lang).text(Event(name)))


def settings(text=""):
    (paths.home() / "settings.toml").write_text(f'language = "de"\n{text}')
