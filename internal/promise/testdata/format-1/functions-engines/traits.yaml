title: The traits of a convention
problems:
  - traits.md
