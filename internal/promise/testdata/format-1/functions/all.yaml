title: Script functions
problems:
  - language.md
  - numbers.md
  - writing.md
  - answers.md
  - figures.md
  - kit-transforms.md
  - kit-geometry.md
  - kit-chase.md
  - kit-probability.md
