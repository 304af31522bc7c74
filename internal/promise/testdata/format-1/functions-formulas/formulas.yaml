title: Formulas
problems:
  - formulas.md
