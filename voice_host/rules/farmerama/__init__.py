"""Farmerama: four farms worked at the same time, hosted or refereed in full."""

from voice_host.rules.farmerama.game import Farmerama

GAME = Farmerama()
