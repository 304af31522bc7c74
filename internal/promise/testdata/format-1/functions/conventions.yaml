title: Script functions that follow the convention
problems:
  - writing.md
  - answers.md
