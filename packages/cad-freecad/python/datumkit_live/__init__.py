"""The add-on that lets datumkit work in a running FreeCAD."""
