# The words of retakes, printed stacks, the table of answers and the projector page.
retake: {en: "Retake {1}", ja: "再テスト {1}", th: "สอบซ่อมชุดที่ {1}"}
blank-page: {en: This page has no problems., ja: このページに問題はありません。, th: หน้านี้ไม่มีโจทย์}
table: {en: Table of answers, ja: 解答一覧, th: ตารางเฉลย}
paper: {en: Paper, ja: 答案, th: กระดาษคำตอบ}
by-hand: {en: see the key, ja: 解答を参照, th: ดูเฉลย}
example: {en: Worked example, ja: 例題, th: ตัวอย่าง}
next: {en: Next, ja: 次へ, th: ถัดไป}
back: {en: Back, ja: 戻る, th: ย้อนกลับ}
help:
  en: Click, or press → or Space, for the next step. ← goes back.
  ja: クリック、→ キー、スペースキーで次へ進みます。← キーで戻ります。
  th: คลิก หรือกด → หรือ Space เพื่อดูขั้นถัดไป กด ← เพื่อย้อนกลับ
