"""datumkit's side inside FreeCAD. It does as it is told; the decisions are made by the caller."""
