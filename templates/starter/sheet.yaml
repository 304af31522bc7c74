title: Week 1
subtitle: Maths for games
# school: Games department
# date: 2027-04-20
# logo: crest.png
# layout: compact       # standard, compact or answer-sheet
# convention: unity     # directx, opengl, unity or godot

# Optional. Markdown with maths, printed above the first problem.
preamble: |
  Show your working. To do $A$ first and then $B$, use the product $@{order("A", "B")}$.

problems:
  # An id from "dotcross list":
  - move-2d
  # Problems that the seed picks from the bank:
  - {topic: transforms, level: 2, count: 2}
  # A file of your own, relative to this one:
  # - my-problem.md
  # Your own numbers ("dotcross list move-2d" shows their names), points and millimetres of room:
  # - {id: move-2d, with: {p: [2, 3], d: [4, -1]}, points: 10, room: 0}
  # Three variants on each paper:
  # - {id: rotate-2d, count: 3}
  # A text to read, here or in a Markdown file:
  # - text: |
  #     ### Moving a point
  #     Add the move to the point.
  # A written question:
  # - ask: Why does the order of two transforms matter?
  #   model: The second one acts on the result of the first.
  #   points: 2
  # - page-break
