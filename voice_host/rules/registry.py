from voice_host.catalog import GAMES

__all__ = ["GAMES"]
