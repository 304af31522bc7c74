# Words that any problem may use as an answer or an option without spelling them out.
"yes": {en: "yes", ja: はい, th: ใช่}
"no": {en: "no", ja: いいえ, th: ไม่ใช่}
hit: {en: hit, ja: 当たる, th: ชน}
miss: {en: no hit, ja: 当たらない, th: ไม่ชน}
left: {en: left, ja: 左, th: ซ้าย}
right: {en: right, ja: 右, th: ขวา}
inside: {en: inside, ja: 内側, th: ข้างใน}
outside: {en: outside, ja: 外側, th: ข้างนอก}
clockwise: {en: clockwise, ja: 時計回り, th: ตามเข็มนาฬิกา}
anticlockwise: {en: anticlockwise, ja: 反時計回り, th: ทวนเข็มนาฬิกา}
seen: {en: seen, ja: 見える, th: มองเห็น}
hidden: {en: not seen, ja: 見えない, th: มองไม่เห็น}
