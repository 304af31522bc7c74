title: Pictures
preamble: "![A disc](art/logo.svg)"
problems: [picture.md, rows.md]
