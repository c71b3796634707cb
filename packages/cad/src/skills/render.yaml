format: 1
description: Save a picture of a design as a PNG file.
inputs:
  name: { description: The design. }
steps:
  - id: picture
    does: Write ${input.name}.png
    tool: cad_export
    input: { name: "${input.name}", format: png }
cautions:
  - A design that fails a check is not exported.
success:
  - The result names the file. Give the user its path.
