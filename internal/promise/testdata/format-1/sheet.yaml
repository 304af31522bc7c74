title: {en: Fixture, ja: 固定資料}
subtitle: Format 1
preamble: |
  Use $@{order("A", "B")}$.
problems:
  - every-kind.md
