"""What freecadcmd runs: it answers requests from descriptor 3 on descriptor 4.

Standard output is of no use, as FreeCAD's C++ writes progress to it.
"""

import os
import sys
import traceback

try:
    sys.dont_write_bytecode = True
    sys.path.insert(0, os.path.dirname(__file__))
    import FreeCAD
    from datumkit_bridge.requests import answer

    # Every edit saves the whole document, and packing it tightly would take longer than the edit.
    FreeCAD.ParamGet("User parameter:BaseApp/Preferences/Document").SetInt(
        "CompressionLevel", 1
    )

    with open(3, "rb") as requests, open(4, "wb") as replies:
        for line in requests:
            replies.write(answer(line))
            replies.flush()
except BaseException:  # noqa: BLE001
    traceback.print_exc(file=sys.__stderr__)
    os._exit(1)
# FreeCAD runs a script again if it raises, and writes the user's settings if it ends.
os._exit(0)
