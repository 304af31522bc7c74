title: {en: Week 3, ja: 第3回}
school: Games department
date: 2027-04-20
logo: red.png
layout: compact
convention: unity
problems:
  - text: theory.md
  - {id: triple.md, with: {n: 100}, points: 10, room: 0}
  - {id: triple.md, count: 2}
  - page-break
  - {ask: Why triple?, model: It is a critical hit., points: 2}
