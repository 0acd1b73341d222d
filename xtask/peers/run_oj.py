"""Runs `oj` with the arguments after the first, for at most the seconds that the first gives.

The clock starts after the imports, and the check for updates is left out.
"""

import os
import sys
import threading

from onlinejudge_command import main, update_checking  # type: ignore[import-untyped]

update_checking.run = lambda: True
timer = threading.Timer(float(sys.argv[1]), os._exit, [0])
timer.daemon = True
timer.start()
main.main(sys.argv[2:])
