title: SheetSheetSheetSheetSheetSheetSheetSheetSheetSheetSheetSheetSheetSheetSheetSheetSheetSheetSheetSheet with a title that is far too long for one line of any page
preamble: |
  Ordinary text.

  | @{for i in range(17)}col@{i} | @{end}
  |@{for i in range(17)}---|@{end}
  | @{for i in range(17)}@{51000 + i} | @{end}

  $$\begin{pmatrix} @{for r in range(2)} @{52000 + 100 * r} @{for c in range(1, 24)} & @{52000 + 100 * r + c} @{end} \\ @{end} \end{pmatrix}$$
problems:
  - wide.md
  - matrices.md
  - blanks.md
  - places.md
  - scripts.md
  - pictures.md
