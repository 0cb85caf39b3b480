import importlib
import pkgutil
import sys
from pathlib import Path

modules = pkgutil.iter_modules([str(Path(__file__).parent)])
names = [module.name for module in modules if not module.name.startswith("_")]
if len(sys.argv) != 2 or sys.argv[1] not in names:
    print(f"Usage: python -m tests.benchmarks {'|'.join(names)}", file=sys.stderr)
    sys.exit(2)
importlib.import_module(f"tests.benchmarks.{sys.argv[1]}").main()
