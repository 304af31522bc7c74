# The fixed words of feedback slips and the class report.
feedback: {en: Feedback, ja: 採点結果, th: ผลการตรวจ}
problem: {en: Problem, ja: 問題, th: ข้อ}
yours: {en: Your answer, ja: あなたの解答, th: คำตอบของคุณ}
right: {en: Right answer, ja: 正答, th: คำตอบที่ถูก}
blank: {en: left blank, ja: 無解答, th: ไม่ได้ตอบ}
given: {en: "teacher's mark: {1} / {2}", ja: "教員の採点：{1} / {2}", th: "ผู้สอนให้ {1} / {2} คะแนน"}
drawing: {en: Compare your drawing with the key's., ja: 解答の図と見比べよう。, th: เทียบรูปที่วาดกับรูปในเฉลย}
so-far: {en: "so far; {1} more still to be marked", ja: "暫定（残り{1}点分は未採点）", th: "ยังไม่ได้ตรวจอีก {1} คะแนน"}
all-right: {en: Everything is right. Well done!, ja: 全問正解。よくできました。, th: ถูกทุกข้อ เก่งมาก}
right-so-far: {en: All that has been marked is right., ja: 採点済みの解答はすべて正解。, th: ส่วนที่ตรวจแล้วถูกทั้งหมด}

report: {en: Class report, ja: 成績集計, th: รายงานผลของชั้นเรียน}
sat: {en: Sat the quiz, ja: 受験者, th: เข้าสอบ}
absent: {en: Absent, ja: 欠席, th: ขาดสอบ}
mean: {en: Mean, ja: 平均, th: ค่าเฉลี่ย}
median: {en: Median, ja: 中央値, th: มัธยฐาน}
lowest: {en: Lowest, ja: 最低, th: ต่ำสุด}
highest: {en: Highest, ja: 最高, th: สูงสุด}
unfinished:
  en: "Papers with marks still pending: {1}. Their scores, shown with +?, count only the points earned so far."
  ja: "未採点の解答が残っている答案が{1}枚ある。その得点（+? 付き）は採点済みの分だけで集計している。"
  th: "มี {1} ฉบับที่ยังตรวจไม่ครบ คะแนนของฉบับเหล่านี้ (มี +? กำกับ) นับเฉพาะส่วนที่ตรวจแล้ว"
scores: {en: Scores, ja: 得点の分布, th: การแจกแจงของคะแนน}
students: {en: Students, ja: 人数, th: จำนวนคน}
difficulty: {en: How each problem went, ja: 問題ごとの得点率, th: ผลรายข้อ}
earned: {en: Points earned, ja: 得点率, th: คะแนนที่ได้}
missed-by: {en: Missed by, ja: 失点した人数, th: คนที่เสียคะแนน}
commonest: {en: The commonest mistakes, ja: 多かった誤り, th: ข้อผิดพลาดที่พบบ่อย}
mistake: {en: Mistake, ja: 誤り, th: ข้อผิดพลาด}
no-mistakes: {en: No typed answer matches a known mistake., ja: 典型的な誤りに当てはまる解答はなかった。, th: ไม่มีคำตอบที่ตรงกับข้อผิดพลาดที่ระบุไว้}
by-student: {en: Each student, ja: 個人別の得点, th: คะแนนรายคน}

to-decide: {en: For you to decide, ja: 確認が必要な解答, th: รายการที่ผู้สอนต้องพิจารณา}
cell: {en: Cell, ja: セル, th: เซลล์}
column: {en: Column, ja: 列, th: คอลัมน์}
typed: {en: Typed, ja: 入力内容, th: ข้อความที่กรอก}
reason: {en: Why, ja: 理由, th: สาเหตุ}
many: {en: "{1} students", ja: "{1}人", th: "{1} คน"}
unclear: {en: "Cannot be read, or is nearly right: retype it or give a mark", ja: 読み取れないか、正答に近い。入力し直すか点数を付ける, th: อ่านไม่ได้หรือเกือบถูก ให้กรอกใหม่หรือให้คะแนนเอง}
date: {en: "Became a date: retype it as text", ja: 日付に変換されている。文字列として入力し直す, th: ถูกแปลงเป็นวันที่ ให้กรอกใหม่เป็นข้อความ}
bad-mark: {en: Not a mark from 0 to what it is worth, ja: 0 から配点までの点数になっていない, th: ไม่ใช่คะแนนตั้งแต่ 0 ถึงคะแนนเต็ม}
unmarked: {en: Needs your mark, ja: 点数が未入力, th: ยังไม่ได้ให้คะแนน}
no-column: {en: The sheet lacks this column, ja: この列が表にない, th: ไม่มีคอลัมน์นี้ในตาราง}
untyped: {en: Empty for everyone, ja: 全員が空欄, th: ว่างทุกคน}
