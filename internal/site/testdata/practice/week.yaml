title: Week <b>3</b>
preamble: No calculators.
problems: [potion.md, explain.md, move-2d, scale-2d, rotate-2d, move-3d]
