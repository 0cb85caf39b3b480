import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))

from standalone.freeze import freeze

freeze(Path(workpath), Path(DISTPATH))
