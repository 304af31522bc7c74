# What the exercises on drops and dice say. Advice is Markdown; the rest labels figures.
added-chances:
  en: "You divided the target by `p`, but the chances of separate kills do not add up. Keep track of the chance of no drop, which each kill multiplies by `1 - p`."
  ja: "目標を `p` で割っていますが、各回の確率は足せません。1 個も出ない確率に注目しましょう。1 回倒すごとに `1 - p` 倍になります。"
  th: "คุณนำเป้าหมายหารด้วย `p` แต่ความน่าจะเป็นของแต่ละครั้งนำมาบวกกันไม่ได้ ให้ติดตามความน่าจะเป็นที่ยังไม่ดรอปเลย ซึ่งถูกคูณด้วย `1 - p` ทุกครั้ง"
one-short:
  en: "You stop one kill short of the target. Count the last kill too; if you use logarithms, round up with `math.Ceil`."
  ja: "目標の 1 回手前で止まっています。最後の 1 回も数えましょう。対数を使う場合は `math.Ceil` で切り上げます。"
  th: "คุณหยุดก่อนถึงเป้าหมายหนึ่งครั้ง ต้องนับครั้งสุดท้ายด้วย ถ้าใช้ลอการิทึมให้ปัดขึ้นด้วย `math.Ceil`"
exactly-enough:
  en: "Reaching the target exactly is enough. Look at `<` against `<=`, and do not add 1 to a result that is already whole."
  ja: "目標にちょうど届けば十分です。`<` と `<=` を見直しましょう。割り切れたときは 1 を足しません。"
  th: "ถึงเป้าหมายพอดีก็เพียงพอแล้ว ลองตรวจ `<` กับ `<=` และอย่าบวก 1 เมื่อผลเป็นจำนวนเต็มอยู่แล้ว"
chance-of-none:
  en: "You compare the target with the chance of no drop. The chance of at least one is 1 minus that."
  ja: "目標を「1 個も出ない確率」と比べています。少なくとも 1 個出る確率は、それを 1 から引いた値です。"
  th: "คุณเทียบเป้าหมายกับความน่าจะเป็นที่ไม่ดรอปเลย ความน่าจะเป็นที่ได้อย่างน้อยหนึ่งชิ้นคือ 1 ลบด้วยค่านั้น"
from-zero:
  en: "Your faces start at 0. A die shows 1 to `sides`."
  ja: "出目が 0 から始まっています。サイコロの目は 1 から `sides` までです。"
  th: "แต้มของคุณเริ่มที่ 0 แต่ลูกเต๋ามีแต้ม 1 ถึง `sides`"
top-face:
  en: "You leave out the highest face. Loop while `face <= sides`."
  ja: "いちばん大きい目が抜けています。`face <= sides` の間ループしましょう。"
  th: "คุณข้ามแต้มสูงสุดไป ให้วนลูปขณะที่ `face <= sides`"
one-way-each:
  en: "You count one way for every possible total, but the totals are not equally likely. Add up the ways for every face."
  ja: "どの合計も 1 通りと数えていますが、合計は同様に確からしくありません。すべての目について場合の数を足しましょう。"
  th: "คุณนับผลรวมทุกค่าเป็นหนึ่งวิธี แต่ผลรวมแต่ละค่ามีโอกาสไม่เท่ากัน ให้รวมจำนวนวิธีของทุกแต้ม"
yours: {en: "yours: {1}", ja: "あなた：{1}", th: "ของคุณ: {1}"}
right: {en: "right: {1}", ja: "正解：{1}", th: "ที่ถูก: {1}"}
target: {en: target, ja: 目標, th: เป้าหมาย}
kills: {en: kills, ja: 倒した回数, th: จำนวนครั้งที่กำจัด}
kills-title: {en: The chance of at least one drop, ja: 少なくとも 1 個出る確率, th: ความน่าจะเป็นที่จะดรอปอย่างน้อยหนึ่งชิ้น}
total: {en: total, ja: 合計, th: ผลรวม}
ways: {en: ways, ja: 場合の数, th: จำนวนวิธี}
ways-title: {en: "The ways to each total of {1}", ja: "{1} の合計ごとの場合の数", th: "จำนวนวิธีของแต่ละผลรวมของ {1}"}
