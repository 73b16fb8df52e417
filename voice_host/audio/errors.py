"""The one sound failure that a caller can work around. Importing it loads no sound library."""

from voice_host.errors import HostError


class NoSoundDevice(HostError):
    """There is no microphone, no loudspeaker or no PortAudio."""
