import sys

# Python has put the working folder first, where a student's random.py would hide the standard one.
if not sys.flags.safe_path:
    sys.path.append(sys.path.pop(0))

from .cli.main import main

raise SystemExit(main())
