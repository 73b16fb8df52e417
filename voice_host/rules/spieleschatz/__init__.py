"""The ten games of HABA's *Mein erster Spieleschatz*, one file each."""
