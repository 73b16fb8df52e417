"""The settings. A field's description is its comment in the file and its remedy in a message."""

import unicodedata
from functools import partial
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    create_model,
    model_validator,
)

from voice_host import paths
from voice_host.catalog import OWN_RULES
from voice_host.engine import Option
from voice_host.games.components.things import HERDS
from voice_host.language.grammar import value_named
from voice_host.settings.lenient_toml import THOUSANDS, fold, matching, quoted, truth

MOST_PLAYERS = 100
_UNSET = ("", "none", "auto", "default")


def _word(value: object) -> object:
    return fold(value) if isinstance(value, str) else value


def _word_or_auto(value: object) -> object:
    return "auto" if value is None or _word(value) in _UNSET else _word(value)


def _one_of(values: tuple[str, ...], value: object) -> str | None:
    if value is None:
        return None
    switch = {True: "on", False: "off", None: ""}[truth(value)]
    if known := matching(str(value), values) or matching(switch, values):
        return known
    raise ValueError


def _number(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError
    return value.replace(",", ".") if isinstance(value, str) else value


def _seconds(value: object) -> object:
    if isinstance(value, str) and THOUSANDS.fullmatch(typed := value.strip()):
        large, small = int(typed[:-4] + typed[-3:]), float(typed.replace(",", "."))
        raise ValueError(
            f"That is ambiguous: it may mean {large} or {small:g}. Write one of those."
        )
    return _number(value)


def _pin(value: object) -> object:
    if value is False or _word(value) in _UNSET:
        return None
    return (
        fold(value).removeprefix("gpio").lstrip("_") if isinstance(value, str) else _number(value)
    )


def _text(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = "".join(" " if letter.isspace() else letter for letter in value).strip()
    if any(unicodedata.category(letter) in ("Cc", "Cs", "Co") for letter in text):
        raise ValueError
    return text or None


def _device(value: object) -> object:
    return None if _word(value) in ("", "auto") else _text(value)


def _language(value: object) -> object:
    if value is None or _word(value) in _UNSET:
        return None
    if not isinstance(value, str):
        raise ValueError
    if (code := fold(value).split("_")[0]) in paths.languages():
        return code
    if (named := value_named("language", value)) not in paths.languages():
        raise ValueError
    return named


def _animal(value: object) -> object:
    if value is None or _word(value) in _UNSET:
        return None
    if (kind := value_named("animal", str(value))) not in HERDS:
        raise ValueError
    return kind


def _capped(volume: int, known: ValidationInfo) -> int:
    return int(min(volume, known.data.get("loudest", volume)))


_Word = BeforeValidator(_word)
_Number = BeforeValidator(_number)
_Seconds = Annotated[float, BeforeValidator(_seconds)]
_Switch = Annotated[bool, BeforeValidator(truth)]
_Language = Annotated[str | None, BeforeValidator(_language)]
_Device = Annotated[Annotated[str, Field(max_length=200)] | None, BeforeValidator(_device)]
_Pin = Annotated[Annotated[int, Field(ge=0, le=27)] | None, BeforeValidator(_pin)]
_LANGUAGES = ", ".join(f'"{code}"' for code in paths.languages())


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Web(Section):
    """The table page, for a phone or a tablet."""

    enabled: _Switch = Field(
        default=False, description="Serve the page while playing: true or false."
    )
    port: Annotated[int, _Number] = Field(
        default=8765, ge=1024, le=65535, description="The page's port, from 1024 to 65535."
    )
    home_network: _Switch = Field(
        default=False, description="Let other devices at home pair with the page: true or false."
    )


class Gpio(Section):
    """A button and a light on a Raspberry Pi's pins, by their BCM numbers."""

    button: _Pin = Field(
        default=None, description='The button\'s pin, from 0 to 27, or "" for none.'
    )
    light: _Pin = Field(default=None, description='The light\'s pin, from 0 to 27, or "" for none.')

    @model_validator(mode="after")
    def _two_pins(self) -> Self:
        if self.button is not None and self.button == self.light:
            raise ValueError("The button and the light cannot share a pin. Change one of them.")
        return self


def _own_rules() -> Any:
    """A model with a field for each option that a game lets a child have a value of."""
    fields: dict[str, Any] = {}
    for name in dict.fromkeys(option.name for _, option in OWN_RULES):
        alike = [option for _, option in OWN_RULES if option.name == name]
        values = tuple(dict.fromkeys(value for option in alike for value in option.values))
        about = f"{alike[0].about} One of: {', '.join(map(quoted, values))}."
        checked = BeforeValidator(partial(_one_of, values))
        fields[name] = (Annotated[str | None, checked], Field(default=None, description=about))
    return create_model("OwnRules", __base__=Section, **fields)


class Player(_own_rules()):  # type: ignore[misc]
    """One of the family."""

    language: _Language = Field(
        default=None, description=f"This player's language: {_LANGUAGES}, or \"\" for the table's."
    )
    say_as: Annotated[Annotated[str, Field(max_length=60)] | None, BeforeValidator(_text)] = Field(
        default=None, description="The name spelled as it sounds, in up to 60 letters."
    )
    animal: Annotated[str | None, BeforeValidator(_animal)] = Field(
        default=None, description=f'The favourite animals: {", ".join(map(quoted, HERDS))}, or "".'
    )
    smallest: _Switch = Field(
        default=False,
        description="Count steps with this child, help more and wait longer: true or false.",
    )
    learn_voice: _Switch = Field(
        default=False,
        description="Learn this voice, as features and never as audio: true or false.",
    )

    def rule(self, option: Option) -> str | None:
        """This player's own value. Two games may share an option's name, and not its values."""
        value: str | None = getattr(self, option.name)
        return value if value in option.values else None


_GUEST = Player()


class Settings(Section):
    """Everything in settings.toml."""

    language: _Language = Field(
        default=None, description=f'The referee\'s language: {_LANGUAGES}, or "" if not chosen yet.'
    )
    talk: Annotated[Literal["teach", "normal", "brief"], _Word] = Field(
        default="normal", description='How much it says: "teach", "normal" or "brief".'
    )
    loudest: Annotated[int, _Number] = Field(
        default=10, ge=1, le=10, description='The volume that "louder" stops at: 1 to 10.'
    )
    volume: Annotated[int, Field(ge=1, le=10), _Number, AfterValidator(_capped)] = Field(
        default=7,
        validate_default=True,
        description="How loud it is: a whole number from 1 to 10.",
    )
    speed: Annotated[float, _Number] = Field(
        default=1.0, ge=0.6, le=1.4, description="How fast it speaks: from 0.6 to 1.4."
    )
    sounds: _Switch = Field(
        default=True,
        description="Each game's short sounds: true or false.",
    )
    recognizer: Annotated[Literal["auto", "vosk", "whisper"], BeforeValidator(_word_or_auto)] = (
        Field(default="auto", description='What it hears with: "auto", "vosk" or "whisper".')
    )
    voice: Annotated[Literal["auto", "piper", "pyttsx3"], BeforeValidator(_word_or_auto)] = Field(
        default="auto", description='What it speaks with: "auto", "piper" or "pyttsx3".'
    )
    microphone: _Device = Field(
        default=None,
        description='Part of a name that `voice-host doctor` lists, or "" to let it choose.',
    )
    loudspeaker: _Device = Field(
        default=None,
        description='Part of a name that `voice-host doctor` lists, or "" to let it choose.',
    )
    listen_while_speaking: _Switch = Field(
        default=True, description="Hear a call made over its own voice: true or false."
    )
    remind_after: _Seconds = Field(
        default=25,
        ge=1,
        le=3600,
        description="Seconds of silence before its one reminder: 1 to 3600.",
    )
    pause_after: _Seconds = Field(
        default=180,
        ge=1,
        le=86400,
        description="Seconds of silence before a game pauses: 1 to 86400.",
    )
    strength: Annotated[Literal["gentle", "fair", "clever"], _Word] = Field(
        default="gentle",
        description='How well the referee plays when it joins in: "gentle", "fair" or "clever".',
    )
    close_microphone: _Switch = Field(
        default=False,
        description='Close it after "good night", until the button or the page: true or false.',
    )
    web: Web = Web()
    gpio: Gpio = Gpio()
    house_rules: dict[str, dict[str, str]] = Field(default_factory=dict)
    players: dict[str, Player] = Field(default_factory=dict)

    def player(self, name: str) -> Player:
        """That player's settings, whatever the letter case; the defaults for a guest."""
        known = matching(name, self.players) if self.players else None
        return _GUEST if known is None else self.players[known]
