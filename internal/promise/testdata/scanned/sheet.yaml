title: Week 3
problems:
  - point.md
