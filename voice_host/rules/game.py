from voice_host.engine import Option

__all__ = ["Option"]
