title: Part marks
problems:
  - parts.md
