"""`voice-host games`."""

from typing import Annotated

import typer


def games(
    lang: Annotated[str, typer.Option(help="The language of the titles: en, de or hu.")] = "en",
) -> None:
    """List the games, with their players, ages and options."""
    from voice_host.catalog import GAMES, title
    from voice_host.session.request import Request

    Request.checked(lang=lang)
    for game in GAMES.values():
        age = f", from age {game.age}" if game.age else ""
        print(
            f"{game.id:<12} {title(game, lang)}: {game.players[0]}-{game.players[-1]} players{age}"
        )
        for option in game.options:
            print(f"{'':<12}   --option {option.name}={'|'.join(option.values)}  {option.about}")
