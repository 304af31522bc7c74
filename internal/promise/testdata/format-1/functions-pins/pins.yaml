title: Pins
problems:
  - {id: declared.md, with: {p: (-1/2, sqrt(3)), n: 6, share: 25%, square: 49, side: left}}
  - {id: inferred.md, with: {a: 6}}
