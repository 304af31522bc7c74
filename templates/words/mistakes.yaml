# Mistakes that any problem may name without explaining them. Each speaks to the student.
reversed-order:
  en: You multiplied in the reverse order.
  ja: 行列を掛ける順序が逆になっている。
  th: คูณเมทริกซ์สลับลำดับกัน
transposed:
  en: You wrote the matrix for the other convention, with rows and columns swapped.
  ja: 行と列が逆で、もう一方の形式の行列になっている。
  th: เขียนเมทริกซ์ตามข้อตกลงอีกแบบ แถวกับหลักจึงสลับกัน
turned-backwards:
  en: "You turned by $-\\theta$: the two sines have changed places, as in the other convention's matrix."
  ja: "$\\sin$ の符号の位置が逆（もう一方の形式の行列）で、$-\\theta$ だけ回転している。"
  th: "วางเครื่องหมายของ $\\sin$ สลับที่ (เป็นเมทริกซ์ของข้อตกลงอีกแบบ) จึงหมุนไป $-\\theta$"
swapped-sin-cos:
  en: You swapped the sine and the cosine.
  ja: "$\\sin$ と $\\cos$ の値を取り違えている。"
  th: "ใช้ค่า $\\sin$ กับ $\\cos$ สลับกัน"
moved-backwards:
  en: You subtracted the move instead of adding it.
  ja: 移動量を足さずに引いている。
  th: นำระยะเลื่อนไปลบแทนที่จะบวก
added-factors:
  en: You added the scale factors instead of multiplying by them.
  ja: 倍率を掛けずに足している。
  th: นำตัวคูณไปบวกแทนที่จะคูณ
corner-not-one:
  en: The last entry of the diagonal must be 1, so that $w$ stays 1.
  ja: 右下の成分は 1 にする（$w$ を 1 に保つため）。
  th: สมาชิกมุมขวาล่างต้องเป็น 1 เพื่อให้ $w$ ยังเป็น 1
entrywise-product:
  en: You multiplied entry by entry instead of row by column.
  ja: 行と列の積ではなく、同じ位置の成分どうしを掛けている。
  th: คูณสมาชิกตำแหน่งเดียวกัน แทนที่จะคูณแถวกับหลัก
