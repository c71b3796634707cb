description: Every part can be printed, and the plate holds over its range of widths.
required: true
steps:
  - { check: manufacture, process: printing }
  - { check: sweep, designs: [plate], parameter: width, from: 30, to: 80, steps: 3 }
