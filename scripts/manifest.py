"""Prints Raspberry Pi Imager's manifest: manifest.py IMAGE PACKED [FOLDER-ON-THE-WEB]"""

import hashlib
import json
import sys
from datetime import date
from pathlib import Path

DEVICES = {"pi5-64bit": "Raspberry Pi 5", "pi4-64bit": "Raspberry Pi 4"}


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def manifest(image: Path, packed: Path, folder: str = "") -> dict[str, object]:
    entry = {
        "name": "Voice Host",
        "description": "A spoken referee for board games, on Raspberry Pi OS Lite (64-bit)",
        "icon": "",
        "url": f"{folder.rstrip('/')}/{packed.name}" if folder else packed.resolve().as_uri(),
        "release_date": date.today().isoformat(),
        "extract_size": image.stat().st_size,
        "extract_sha256": _sha256(image),
        "image_download_size": packed.stat().st_size,
        "image_download_sha256": _sha256(packed),
        "devices": [*DEVICES],
        # Without it, Imager offers no settings for Wi-Fi and the host name.
        "init_format": "cloudinit-rpi",
    }
    devices = [
        {"name": name, "description": name, "tags": [tag], "icon": "", "matching_type": "exclusive"}
        for tag, name in DEVICES.items()
    ]
    return {"imager": {"devices": devices}, "os_list": [entry]}


if __name__ == "__main__":
    print(json.dumps(manifest(Path(sys.argv[1]), Path(sys.argv[2]), *sys.argv[3:]), indent=2))
