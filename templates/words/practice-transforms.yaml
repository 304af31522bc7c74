# What the function exercises on transforms say. The advice is Markdown.
before: {en: before, ja: 変換前, th: ก่อนแปลง}
right: {en: right answer, ja: 正解, th: คำตอบที่ถูก}
yours: {en: yours, ja: あなたの結果, th: ผลของคุณ}
wing: {en: right wing, ja: 右翼, th: ปีกขวา}
hinge-title: {en: "A turn of {1} about {2}", ja: "点 {2} のまわりの {1} の回転", th: "การหมุน {1} รอบจุด {2}"}
placement-title: {en: Where each matrix puts the ship, ja: それぞれの行列で置いた宇宙船, th: ตำแหน่งของยานจากแต่ละเมทริกซ์}
windmill-title: {en: "Your blades at frame {1}", ja: "フレーム {1} でのあなたの羽根", th: "ใบพัดของคุณที่เฟรม {1}"}
backwards:
  en: "Yours turns the wrong way. The rotation matrices for rows and for columns are each other's transpose: check which sine has the minus sign."
  ja: "回る向きが逆です。行ベクトル用と列ベクトル用の回転行列は互いに転置です。どちらの sin にマイナスが付くか確かめましょう。"
  th: "ของคุณหมุนกลับทิศ เมทริกซ์การหมุนแบบแถวกับแบบหลักเป็นเมทริกซ์สลับเปลี่ยนของกันและกัน ลองตรวจว่า sin ตัวใดต้องติดลบ"
columns:
  en: "That is the matrix for column vectors. This exercise uses rows, with the move in the last row: transpose it."
  ja: "それは列ベクトル用の行列です。この演習は行ベクトルなので、平行移動は最後の行に入ります。転置しましょう。"
  th: "นั่นเป็นเมทริกซ์สำหรับเวกเตอร์หลัก ข้อนี้ใช้เวกเตอร์แถว ระยะเลื่อนต้องอยู่ในแถวสุดท้าย ให้สลับแถวกับหลัก"
rows:
  en: "That is the matrix for row vectors. This exercise uses columns, with the move in the last column: transpose it."
  ja: "それは行ベクトル用の行列です。この演習は列ベクトルなので、平行移動は最後の列に入ります。転置しましょう。"
  th: "นั่นเป็นเมทริกซ์สำหรับเวกเตอร์แถว ข้อนี้ใช้เวกเตอร์หลัก ระยะเลื่อนต้องอยู่ในหลักสุดท้าย ให้สลับแถวกับหลัก"
no-pivot:
  en: "Yours turns about the origin. Move the pivot to the origin first, and move it back after the turn."
  ja: "原点のまわりに回っています。まず回転の中心を原点へ移し、回転してから元に戻しましょう。"
  th: "ของคุณหมุนรอบจุดกำเนิด ให้เลื่อนจุดหมุนไปที่จุดกำเนิดก่อน หมุนแล้วจึงเลื่อนกลับ"
moves-swapped:
  en: "The two moves have changed places. With rows the left factor acts first, and it must subtract the pivot."
  ja: "2つの平行移動が入れ替わっています。行ベクトルでは左の行列が先に働くので、左で回転の中心を引きます。"
  th: "การเลื่อนสองครั้งสลับที่กัน เมื่อใช้เวกเตอร์แถว เมทริกซ์ทางซ้ายทำงานก่อน และต้องเป็นตัวที่ลบจุดหมุนออก"
no-move-back:
  en: "The pivot goes to the origin and stays there. After the turn, move it back."
  ja: "回転の中心が原点に移ったままです。回転のあとで元の位置に戻しましょう。"
  th: "จุดหมุนถูกเลื่อนไปที่จุดกำเนิดแล้วค้างอยู่ที่นั่น หลังหมุนต้องเลื่อนกลับด้วย"
no-move-out:
  en: "The first move is missing. Subtract the pivot before you turn."
  ja: "最初の平行移動がありません。回転する前に、回転の中心を引きましょう。"
  th: "ขาดการเลื่อนครั้งแรก ต้องลบจุดหมุนออกก่อนจะหมุน"
tail-first:
  en: "The ship flies tail first. The model faces −z, so begin with a half turn about y."
  ja: "宇宙船が後ろ向きです。モデルは −z を向いているので、最初に y 軸まわりに半回転させましょう。"
  th: "ยานบินเอาท้ายนำ โมเดลหันไปทาง −z จึงต้องเริ่มด้วยการหมุนครึ่งรอบรอบแกน y"
mirrored:
  en: "The nose is right, but the wings have changed sides. Negating z alone makes a mirror image; a half turn negates x too."
  ja: "機首は合っていますが、左右の翼が入れ替わっています。z だけ符号を変えると鏡像になります。半回転では x の符号も変わります。"
  th: "หัวยานถูกแล้ว แต่ปีกสลับข้างกัน การกลับเครื่องหมายเฉพาะ z ทำให้ได้ภาพสะท้อน ส่วนการหมุนครึ่งรอบจะกลับเครื่องหมายของ x ด้วย"
half-turn-last:
  en: "The half turn comes after the move, so it swings the ship round the origin. Do it first."
  ja: "半回転が平行移動のあとにあるため、宇宙船が原点の反対側へ回ってしまいます。半回転は最初に行いましょう。"
  th: "การหมุนครึ่งรอบมาหลังการเลื่อน ยานจึงถูกเหวี่ยงรอบจุดกำเนิด ให้หมุนครึ่งรอบเป็นขั้นแรก"
move-first:
  en: "The factors are in the order for columns. With rows the left factor acts first, so the move goes on the right."
  ja: "列ベクトル用の順に掛けています。行ベクトルでは左の行列が先に働くので、平行移動は右端です。"
  th: "ลำดับการคูณเป็นของเวกเตอร์หลัก เมื่อใช้เวกเตอร์แถว เมทริกซ์ทางซ้ายทำงานก่อน การเลื่อนจึงต้องอยู่ขวาสุด"
turn-then-scale:
  en: "Yours turns before it scales, so it stretches along the world's axes and not the ship's. Only a uniform scale hides that."
  ja: "回転してから拡大しているため、宇宙船の軸ではなくワールドの軸に沿って伸びています。違いが出ないのは等倍率の拡大のときだけです。"
  th: "ของคุณหมุนก่อนขยาย จึงยืดตามแกนของโลกแทนแกนของยาน ความต่างนี้จะไม่ปรากฏเฉพาะเมื่อขยายเท่ากันทุกแกน"
no-parent:
  en: "The tower has left its blades behind. That is the local matrix: multiply by the parent's too."
  ja: "羽根が塔に置いていかれています。それはローカル行列です。親の行列も掛けましょう。"
  th: "หอเคลื่อนไปแต่ใบพัดไม่ตามไป นั่นเป็นเพียงเมทริกซ์โลคัล ต้องคูณเมทริกซ์ของแม่ด้วย"
no-attach:
  en: "The blades are at the tower's foot. After the spin, move them up to the hub at (0, 4)."
  ja: "羽根が塔の足元にあります。回転のあとで、取り付け位置 (0, 4) まで移動しましょう。"
  th: "ใบพัดอยู่ที่ฐานหอ หลังหมุนแล้วต้องเลื่อนขึ้นไปที่ดุม (0, 4)"
orbit:
  en: "The blades orbit the tower's foot. Spin them first, then attach them: with columns, the spin is the rightmost factor."
  ja: "羽根が塔の足元のまわりを公転しています。回転してから取り付けましょう。列ベクトルでは回転が右端です。"
  th: "ใบพัดโคจรรอบฐานหอ ต้องหมุนก่อนแล้วจึงนำไปติด เมื่อใช้เวกเตอร์หลัก การหมุนต้องอยู่ขวาสุด"
parent-first:
  en: "That is local · parent, so the sway is spun with the blades. With columns, world = parent · local."
  ja: "ローカル · 親 の順になっているため、塔の揺れまで回転しています。列ベクトルでは ワールド = 親 · ローカル です。"
  th: "นั่นคือ โลคัล · แม่ ระยะแกว่งจึงถูกหมุนไปกับใบพัด เมื่อใช้เวกเตอร์หลัก เวิลด์ = แม่ · โลคัล"
spin-last:
  en: "The factors are in the order for rows, so the spin acts last. With columns the rightmost factor acts first."
  ja: "行ベクトル用の順に掛けているため、回転が最後に働いています。列ベクトルでは右端の行列が最初に働きます。"
  th: "ลำดับการคูณเป็นของเวกเตอร์แถว การหมุนจึงทำงานท้ายสุด เมื่อใช้เวกเตอร์หลัก เมทริกซ์ขวาสุดทำงานก่อน"
radians:
  en: "An angle in degrees has been taken for radians. Convert it with `mathkit.Degrees`."
  ja: "度の値がラジアンとして扱われています。`mathkit.Degrees` で変換しましょう。"
  th: "มุมที่เป็นองศาถูกใช้เป็นเรเดียน ให้แปลงด้วย `mathkit.Degrees`"
rates-swapped:
  en: "The two rates have changed places. The blades turn 8° a frame, and the sway's phase gains 2°."
  ja: "2つの速さが入れ替わっています。羽根は1フレームに 8°、揺れの位相は 2° 進みます。"
  th: "อัตราทั้งสองสลับกัน ใบพัดหมุนเฟรมละ 8° ส่วนเฟสของการแกว่งเพิ่มเฟรมละ 2°"
