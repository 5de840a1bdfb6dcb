"""The script Blender runs. Blender starts it outside any package, so it first makes one importable."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    from models.build import build

    build(sys.argv[sys.argv.index("--") + 1:] if "--" in sys.argv else [])
