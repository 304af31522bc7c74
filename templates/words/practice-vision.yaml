# Advice from the exercise practice.CanSee. The texts are Markdown.
no-direction:
  en: 'So far it tests the distance alone. Add the dot product with `eye.Forward`, and then the walls.'
  ja: '今は距離しか調べていません。`eye.Forward` との内積、そして壁の判定を加えましょう。'
  th: 'ตอนนี้ตรวจเพียงระยะทาง ให้เพิ่มผลคูณเชิงสเกลาร์กับ `eye.Forward` แล้วจึงตรวจกำแพง'
no-walls:
  en: 'Distance and direction are right. Now test the path from the eye to the target against each wall.'
  ja: '距離と向きは合っています。次は、目から対象までの線分を、それぞれの壁と比べましょう。'
  th: 'ระยะทางและทิศทางถูกแล้ว ต่อไปให้ตรวจเส้นทางจากตาไปยังเป้าหมายกับกำแพงทีละแนว'
not-unit:
  en: 'The dot product is a cosine only for unit vectors. Divide the gap by its length first.'
  ja: '内積が cos になるのは単位ベクトルどうしのときだけです。先に、位置の差をその長さで割りましょう。'
  th: 'ผลคูณเชิงสเกลาร์จะเป็นโคไซน์เฉพาะกับเวกเตอร์หนึ่งหน่วย ให้หารเวกเตอร์ระยะห่างด้วยความยาวของมันก่อน'
reversed:
  en: 'Your eye looks backwards. The gap runs from the eye to the target: `target.Sub(eye.Position)`.'
  ja: '目が後ろを向いています。位置の差は、目から対象へ向かう `target.Sub(eye.Position)` です。'
  th: 'ตากำลังมองไปข้างหลัง เวกเตอร์ระยะห่างต้องชี้จากตาไปหาเป้าหมาย คือ `target.Sub(eye.Position)`'
limits:
  en: 'Exactly at the range or the threshold counts as seen. Check `<` against `<=`.'
  ja: '視認距離やしきい値とちょうど等しいときは「見える」とします。`<` と `<=` を確かめましょう。'
  th: 'ถ้าเท่ากับระยะมองเห็นหรือค่าเกณฑ์พอดี ให้นับว่ามองเห็น ลองตรวจ `<` กับ `<=`'
same-position:
  en: 'Closer than 0.001 counts as seen, whichever way the eye faces. Test that before you divide by the distance.'
  ja: '距離が 0.001 未満なら、向きに関係なく「見える」とします。距離で割る前に調べましょう。'
  th: 'ถ้าใกล้กว่า 0.001 ให้นับว่ามองเห็น ไม่ว่าจะหันไปทางใด ตรวจข้อนี้ก่อนหารด้วยระยะทาง'
