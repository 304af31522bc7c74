# Advice (Markdown) for the exercises practice.Distance, CirclesHit and ClosestPoint.
no-root:
  en: 'That is the distance **squared**. Take its root with `math.Sqrt`.'
  ja: 'それは距離の **2 乗**です。`math.Sqrt` で平方根をとりましょう。'
  th: 'นั่นคือระยะทาง**ยกกำลังสอง** ให้ถอดรากด้วย `math.Sqrt`'
along-the-sides:
  en: 'Adding $dx$ and $dy$ goes round the corner. The straight way is $\sqrt{dx^2 + dy^2}$.'
  ja: '$dx$ と $dy$ を足すと、角を回る道のりになります。まっすぐな距離は $\sqrt{dx^2 + dy^2}$ です。'
  th: 'การบวก $dx$ กับ $dy$ คือการเดินอ้อมมุม ระยะทางตรงคือ $\sqrt{dx^2 + dy^2}$'
no-gap:
  en: 'That works only when `a` is the origin. Subtract first: `dx := b.X - a.X`.'
  ja: 'それで正しいのは `a` が原点のときだけです。まず `dx := b.X - a.X` のように引き算をしましょう。'
  th: 'วิธีนี้ใช้ได้เฉพาะเมื่อ `a` เป็นจุดกำเนิด ให้ลบกันก่อน เช่น `dx := b.X - a.X`'
touching:
  en: 'Touching is not a hit: use `<`, not `<=`.'
  ja: '接しているだけのときは当たりとしません。`<=` ではなく `<` を使いましょう。'
  th: 'ถ้าเพียงสัมผัสกันถือว่าไม่ชน ให้ใช้ `<` แทน `<=`'
one-side-squared:
  en: 'Only one side of your comparison is squared. Compare $d^2$ with $(r_1 + r_2)^2$.'
  ja: '比較の片側だけが 2 乗されています。$d^2$ と $(r_1 + r_2)^2$ を比べましょう。'
  th: 'คุณยกกำลังสองเพียงข้างเดียว ให้เปรียบเทียบ $d^2$ กับ $(r_1 + r_2)^2$'
squared-apart:
  en: 'Add the radii first, then square: $(r_1 + r_2)^2$ is not $r_1^2 + r_2^2$.'
  ja: '半径を足してから 2 乗します。$(r_1 + r_2)^2$ と $r_1^2 + r_2^2$ は違います。'
  th: 'ให้บวกรัศมีก่อนแล้วจึงยกกำลังสอง $(r_1 + r_2)^2$ ไม่เท่ากับ $r_1^2 + r_2^2$'
boxes:
  en: 'Testing each axis by itself tests the squares round the circles. Use the distance between the centres.'
  ja: '軸ごとに調べると、円を囲む正方形どうしの判定になります。中心間の距離を使いましょう。'
  th: 'การตรวจทีละแกนเป็นการตรวจรูปสี่เหลี่ยมที่ล้อมวงกลม ให้ใช้ระยะระหว่างจุดศูนย์กลาง'
no-length:
  en: 'When `a == b` you divide 0 by 0. Return `a` before you divide.'
  ja: '`a == b` のとき、0 を 0 で割っています。割る前に `a` を返しましょう。'
  th: 'เมื่อ `a == b` จะเป็นการหาร 0 ด้วย 0 ให้คืนค่า `a` ก่อนถึงการหาร'
not-clamped:
  en: 'That is the closest point of the endless line. Hold $t$ between 0 and 1.'
  ja: 'それは無限に続く直線上の最近点です。$t$ を 0 以上 1 以下に制限しましょう。'
  th: 'นั่นคือจุดที่ใกล้ที่สุดบนเส้นตรงที่ยาวไม่สิ้นสุด ให้จำกัด $t$ ไว้ระหว่าง 0 กับ 1'
length-once:
  en: 'Dividing by the length gives a distance along the segment. For the share $t$, divide by the length **squared**.'
  ja: '長さで割ると、線分に沿った距離になります。割合 $t$ を求めるには、長さの **2 乗**で割ります。'
  th: 'การหารด้วยความยาวจะได้ระยะตามแนวเส้น ถ้าต้องการสัดส่วน $t$ ต้องหารด้วยความยาว**ยกกำลังสอง**'
