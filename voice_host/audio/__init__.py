"""Sound in and out: devices, files in place of either, and echo control."""
