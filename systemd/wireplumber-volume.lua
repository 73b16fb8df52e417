-- WirePlumber would start a new output at -24 dB. Written by Voice Host's installer.
device_defaults.properties["default-volume"] = 1.0
