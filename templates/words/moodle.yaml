# What a question says in Moodle and not on paper. {1} and {2} stand for values.
decimals:
  en: "Type each number as a whole number or a decimal, with no unit, even where the question asks for a fraction or a root: 0.75, not 3/4."
  ja: "数値は半角の整数か小数で入力し、単位は付けない。問題文に「分数で」「根号を使って」とあっても、小数に直すこと（3/4 ではなく 0.75）。"
  th: "พิมพ์คำตอบเป็นจำนวนเต็มหรือทศนิยมด้วยเลขอารบิก ไม่ต้องใส่หน่วย แม้โจทย์จะให้ตอบเป็นเศษส่วนหรือกรณฑ์ เช่น พิมพ์ 0.75 แทน 3/4"
each-box: {en: Each box is marked on its own., ja: 欄ごとに採点される。, th: แต่ละช่องคิดคะแนนแยกกัน}
zeros: {en: Type the zeros of a matrix too., ja: 行列の 0 も省略せずに入力すること。, th: สมาชิกของเมทริกซ์ที่เป็น 0 ก็ต้องพิมพ์ด้วย}
places:
  en: "as a decimal, to {1} d.p. if it is longer"
  ja: "小数で（続く場合は四捨五入して小数第{1}位まで）"
  th: "ตอบเป็นทศนิยม ถ้ายาวกว่า {1} ตำแหน่งให้ปัดเศษ"
cells:
  en: "Order them by the first number, {1}, and then by the second, {2}."
  ja: "1つ目の数が{1}に、同じなら2つ目の数が{2}に並べる。"
  th: "เรียงตามจำนวนแรก{1} ถ้าเท่ากันให้เรียงตามจำนวนที่สอง{2}"
rising: {en: smallest first, ja: 小さい順, th: จากน้อยไปมาก}
falling: {en: largest first, ja: 大きい順, th: จากมากไปน้อย}
on-paper:
  en: "(Do this part on paper. It is not marked here.)"
  ja: "（この部分は紙に解答する。ここでは採点されない。）"
  th: "(ทำส่วนนี้ในกระดาษ ระบบไม่คิดคะแนนส่วนนี้)"
essay:
  en: "Write your answer below, and attach a picture of any drawing. Your teacher marks it."
  ja: "解答は下の欄に書き、図は画像を添付すること。先生が採点する。"
  th: "เขียนคำตอบด้านล่าง หากมีรูปวาดให้แนบเป็นไฟล์ภาพ ผู้สอนจะเป็นผู้ตรวจ"
cause: {en: "One possible cause:", ja: "考えられる原因：", th: "สาเหตุที่เป็นไปได้:"}
causes: {en: "Possible causes:", ja: "考えられる原因（いずれか）：", th: "อาจเกิดจากข้อใดข้อหนึ่งต่อไปนี้:"}
model: {en: Model answer, ja: 解答例, th: แนวคำตอบ}
