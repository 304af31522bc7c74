# What exercises in a notebook say. The texts are Markdown.
names:
  en: "Answers to check: {1}"
  ja: "答え合わせに使う名前：{1}"
  th: "ชื่อคำตอบที่ใช้ตรวจ: {1}"
empty:
  en: "○ Not answered yet. Type it between the quotes, like this: {1}"
  ja: "□ まだ答えていません。引用符の間に {1} の形で入力してください。"
  th: "○ ยังไม่ได้ตอบ พิมพ์คำตอบในเครื่องหมายคำพูด ในรูป {1}"
right: {en: "✓ **Right.**", ja: "◯ **正解**です。", th: "✓ **ถูกต้อง**"}
wrong:
  en: "✗ **Not right.** Work it through again, or look at the solution."
  ja: "✗ **不正解**です。もう一度計算するか、解答を見てください。"
  th: "✗ **ยังไม่ถูก** ลองคำนวณอีกครั้ง หรือเปิดดูเฉลย"
mistake: {en: "✗ **Not right.** {1}", ja: "✗ **不正解**です。{1}", th: "✗ **ยังไม่ถูก** {1}"}
rounded:
  en: "≈ **Nearly.** That is the answer rounded. Give it exactly, with fractions and `sqrt(…)`."
  ja: "△ **あと少し**です。それは近似値です。分数や `sqrt(…)` を使って正確な値で答えてください。"
  th: "≈ **เกือบถูกแล้ว** นั่นเป็นค่าประมาณ ให้ตอบเป็นค่าที่แน่นอนด้วยเศษส่วนหรือ `sqrt(…)`"
unreadable:
  en: "? That cannot be read. Type it like this: {1} ({2})"
  ja: "? 読み取れませんでした。{1} の形で入力してください。（{2}）"
  th: "? อ่านคำตอบนี้ไม่ได้ ให้พิมพ์ในรูป {1} ({2})"
compare:
  en: "Compare yours with this: {1}"
  ja: "次の解答例と比べてみましょう：{1}"
  th: "ลองเทียบกับแนวคำตอบนี้: {1}"
not-started:
  en: "○ Not started yet: your function gives the empty value every time. Fill it in, and run this cell again."
  ja: "□ まだ書かれていません（関数が毎回ゼロ値を返しています）。中身を書いて、このセルをもう一度実行してください。"
  th: "○ ยังไม่ได้เริ่ม ฟังก์ชันคืนค่าว่างทุกครั้ง เขียนให้ครบแล้วรันเซลล์นี้อีกครั้ง"
passes:
  en: "✓ **Right** in all {1} cases."
  ja: "◯ {1} 件すべて**正解**です。"
  th: "✓ **ถูกต้อง** ครบทั้ง {1} กรณี"
fails:
  en: "✗ **Wrong** in {1} of {2} cases. The simplest:\n\n- the call: {3}\n- yours gave: {4}\n- it should give: {5}"
  ja: "✗ {2} 件中 {1} 件が**不正解**です。いちばん簡単な例：\n\n- 呼び出し：{3}\n- あなたの結果：{4}\n- 正しい結果：{5}"
  th: "✗ **ผิด** {1} จาก {2} กรณี กรณีที่ง่ายที่สุดคือ\n\n- การเรียก: {3}\n- ผลของคุณ: {4}\n- ผลที่ถูกต้อง: {5}"
stopped: {en: "✗ The call {1} {2}", ja: "✗ 呼び出し {1} が{2}", th: "✗ การเรียก {1} {2}"}
panicked: {en: "stopped with a panic: {1}", ja: "パニックで止まりました：{1}", th: "หยุดเพราะเกิด panic: {1}"}
endless:
  en: "did not finish. Look for a loop whose condition never becomes false."
  ja: "終わりませんでした。条件がいつまでも false にならないループがないか確かめてください。"
  th: "ทำงานไม่จบ ลองหาลูปที่เงื่อนไขไม่มีวันเป็นเท็จ"
