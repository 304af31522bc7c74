# The fixed words of papers and keys. {1}, {2} and so on stand for values.
quiz: {en: Quiz, ja: 小テスト, th: แบบทดสอบ}
key: {en: Key, ja: 解答, th: เฉลย}
id: {en: Class / ID, ja: クラス・番号, th: ห้อง / เลขที่}
name: {en: Name, ja: 氏名, th: ชื่อ–นามสกุล}
score: {en: Score, ja: 得点, th: คะแนน}
number: {en: "Paper {1}", ja: "No. {1}", th: "ฉบับที่ {1}"}
version: {en: "Version {1}", ja: "{1}版", th: "ชุด {1}"}
code: {en: "Code {1}", ja: "問題番号 {1}", th: "รหัส {1}"}
problem: {en: "{1}", ja: "問{1}", th: "ข้อ {1}"}
heading: {en: "Problem {1}: {2} [{3}]", ja: "問{1}　{2}（{3}点）", th: "ข้อ {1} {2} ({3} คะแนน)"}
point: {en: 1 point, ja: 1点, th: 1 คะแนน}
points: {en: "{1} points", ja: "{1}点", th: "{1} คะแนน"}
marks: {en: "[{1}]", ja: "〔{1}点〕", th: "[{1}]"}
round-whole: {en: nearest whole number, ja: 四捨五入して整数で, th: ปัดเป็นจำนวนเต็ม}
round-places: {en: "to {1} d.p.", ja: "四捨五入して小数第{1}位まで", th: "ทศนิยม {1} ตำแหน่ง"}
room: {en: Working, ja: 計算欄, th: ที่ว่างสำหรับทด}
solution: {en: Solution, ja: 途中式, th: วิธีทำ}
mistakes: {en: Likely slips, ja: 誤答の見分け方, th: คำตอบผิดที่พบบ่อย}
row: {en: "row {1} from the top has {2}", ja: "{1}行目が {2}", th: "แถวที่ {1} เป็น {2}"}
see-figure: {en: see the figure, ja: 図を参照, th: ดูรูป}
idle-convention: {en: "Convention: {1}", ja: "約束：{1} 形式", th: "ข้อตกลง: แบบ {1}"}
directx:
  en: "**Convention:** DirectX (left-handed). Points are row vectors, and matrices go on their right: $P' = PM$."
  ja: "**約束**：DirectX 形式（左手系）で考える。点は行ベクトルで表し、$P' = PM$ のように行列を右から掛ける。"
  th: "**ข้อตกลง:** ใช้แบบ DirectX เขียนจุดเป็นเวกเตอร์แถว และคูณเมทริกซ์ทางขวา $P' = PM$ ใช้ระบบพิกัดมือซ้าย"
opengl:
  en: "**Convention:** OpenGL (right-handed). Points are column vectors, and matrices go on their left: $P' = MP$."
  ja: "**約束**：OpenGL 形式（右手系）で考える。点は列ベクトルで表し、$P' = MP$ のように行列を左から掛ける。"
  th: "**ข้อตกลง:** ใช้แบบ OpenGL เขียนจุดเป็นเวกเตอร์หลัก และคูณเมทริกซ์ทางซ้าย $P' = MP$ ใช้ระบบพิกัดมือขวา"
