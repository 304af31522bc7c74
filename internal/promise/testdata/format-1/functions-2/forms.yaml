title: What an answer may be typed with
problems:
  - forms.md
