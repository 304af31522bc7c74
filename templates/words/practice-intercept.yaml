# The exercise practice.Intercept: advice (Markdown), then the words of its figure.
stands-still:
  en: 'That is the time to reach where the prey is **now**. By then it has moved on: solve $\lvert S + vt \rvert = st$.'
  ja: 'それは獲物の**今の位置**に着くまでの時間です。その間に獲物は動くので、$\lvert S + vt \rvert = st$ を解きましょう。'
  th: 'นั่นคือเวลาที่ใช้ไปถึงตำแหน่ง**ปัจจุบัน**ของเหยื่อ แต่ระหว่างนั้นเหยื่อเคลื่อนที่ไปแล้ว ให้แก้สมการ $\lvert S + vt \rvert = st$'
later-root:
  en: 'Both roots can be positive when the prey is faster. Take the smaller.'
  ja: '獲物のほうが速いと、解が2つとも正になることがあります。小さいほうを選びましょう。'
  th: 'เมื่อเหยื่อเร็วกว่า รากทั้งสองอาจเป็นบวก ให้เลือกรากที่น้อยกว่า'
reversed-gap:
  en: 'The sign of $b$ is reversed. The gap $S$ runs from the hunter to the prey: `prey.Sub(hunter)`.'
  ja: '$b$ の符号が逆です。$S$ は追跡者から獲物へ向かうベクトル `prey.Sub(hunter)` です。'
  th: 'เครื่องหมายของ $b$ กลับกัน เวกเตอร์ $S$ ชี้จากผู้ล่าไปหาเหยื่อ คือ `prey.Sub(hunter)`'
equal-speeds:
  en: 'At equal speeds $a = 0$, and the quadratic formula divides by zero. Solve $bt + c = 0$ instead.'
  ja: '速さが等しいと $a = 0$ になり、解の公式では 0 で割ってしまいます。代わりに $bt + c = 0$ を解きましょう。'
  th: 'เมื่ออัตราเร็วเท่ากันจะได้ $a = 0$ สูตรกำลังสองจึงหารด้วยศูนย์ ให้แก้สมการ $bt + c = 0$ แทน'
title:
  en: "To meet, the prey must be on the circle of the hunter's reach"
  ja: 出会うのは、追跡者が届く円の上に獲物がいるとき
  th: จะพบกันได้ เหยื่อต้องอยู่บนวงกลมที่ผู้ล่าวิ่งไปถึง
yours: {en: "yours: t = {1}", ja: "あなたの結果：t = {1}", th: "ผลของคุณ: t = {1}"}
right: {en: "right: t = {1}", ja: "正解：t = {1}", th: "ผลที่ถูกต้อง: t = {1}"}
hunter: {en: hunter, ja: 追跡者, th: ผู้ล่า}
prey: {en: prey, ja: 獲物, th: เหยื่อ}
