"""What FreeCAD runs when its GUI starts."""

from datumkit_live.server import start

start()
