title: Week 1
subtitle: Maths for games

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
