"""How tests/release/8788630 was made: `python -m scripts.release.freeze FOLDER`."""

import sys
from pathlib import Path

from scripts.release import CHECKOUT, run_in_release

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True)
    run_in_release("freeze", str(folder), str(CHECKOUT / "tests/hearing/format-1-banana.print"))
