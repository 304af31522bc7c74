# What a question says in Moodle and not on paper. {1} stands for a value.
decimals:
  en: "Type each number as a whole number or a decimal, with no unit, even where the question asks for a fraction or a root: 0.75, not 3/4."
  ja: "数値は半角の整数か小数で入力し、単位は付けない。問題文に「分数で」「根号を使って」とあっても、小数に直すこと（3/4 ではなく 0.75）。"
  th: "พิมพ์คำตอบเป็นจำนวนเต็มหรือทศนิยมด้วยเลขอารบิก ไม่ต้องใส่หน่วย แม้โจทย์จะให้ตอบเป็นเศษส่วนหรือกรณฑ์ เช่น พิมพ์ 0.75 แทน 3/4"
each-box:
  en: "Each box is marked on its own, so fill in every one, zeros too."
  ja: "欄ごとに採点されるので、0 も含めてすべての欄を埋めること。"
  th: "แต่ละช่องคิดคะแนนแยกกัน จึงต้องตอบให้ครบทุกช่อง รวมถึงช่องที่เป็น 0"
places:
  en: "as a decimal, to {1} d.p. if it is longer"
  ja: "小数で（続く場合は四捨五入して小数第{1}位まで）"
  th: "ตอบเป็นทศนิยม ถ้ายาวกว่า {1} ตำแหน่งให้ปัดเศษ"
cells:
  en: "in order of the first number, smallest first, and then of the second"
  ja: "1つ目の数が小さい順に（同じなら2つ目の数が小さい順に）"
  th: "เรียงตามจำนวนแรกจากน้อยไปมาก ถ้าเท่ากันให้เรียงตามจำนวนที่สอง"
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
