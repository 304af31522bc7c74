# The exercise practice.Bresenham: advice (Markdown), then the titles of its figure.
one-octant:
  en: 'This is right for a gentle slope up and to the right. For the rest, work $P$ from the absolute differences, and step by their signs.'
  ja: '右上がりのゆるい傾きでは正しく動きます。ほかの向きでは、$P$ を差の絶対値から計算し、差の符号の向きに進みましょう。'
  th: 'ถูกต้องแล้วสำหรับเส้นชันน้อยที่เฉียงขึ้นไปทางขวา ทิศอื่นให้คำนวณ $P$ จากค่าสัมบูรณ์ของผลต่าง และก้าวตามเครื่องหมายของผลต่าง'
steep:
  en: 'Gentle lines are right in every direction. On a steep line, $x$ and $y$ swap roles: $y$ moves at every step.'
  ja: 'ゆるい傾きなら、どの向きでも正しく動きます。急な傾きでは $x$ と $y$ の役割を入れ替え、$y$ を毎回進めましょう。'
  th: 'เส้นชันน้อยถูกต้องทุกทิศแล้ว สำหรับเส้นชันมากให้สลับหน้าที่ของ $x$ กับ $y$ คือ $y$ ต้องขยับทุกก้าว'
tie:
  en: 'Only the ties differ. Go straight when $P < 0$; when $P = 0$, take the diagonal step.'
  ja: '違うのは $P = 0$ のときだけです。まっすぐ進むのは $P < 0$ のときで、$P = 0$ では斜めに進みます。'
  th: 'ต่างกันเฉพาะตอนที่ $P = 0$ ให้ก้าวตรงเมื่อ $P < 0$ ส่วนเมื่อ $P = 0$ ให้ก้าวทแยง'
ends:
  en: 'One end is missing. A line of $n$ steps has $n + 1$ cells.'
  ja: '端のマスが1つ足りません。$n$ 歩の直線のマスは $n + 1$ 個です。'
  th: 'ขาดช่องปลายไปหนึ่งช่อง เส้นที่มี $n$ ก้าวต้องมี $n + 1$ ช่อง'
basic:
  en: 'That is the basic chase, with all its diagonal steps first. Let $P$ choose each step.'
  ja: 'それは、先に斜めにばかり進む基本の追跡です。1歩ごとに $P$ で進み方を決めましょう。'
  th: 'นั่นคือการไล่แบบพื้นฐาน ซึ่งก้าวทแยงให้หมดก่อน ให้ใช้ $P$ ตัดสินทุกก้าว'
yours: {en: Your cells, ja: あなたの結果, th: ผลของคุณ}
right: {en: The right cells, ja: 正しい結果, th: ผลที่ถูกต้อง}
