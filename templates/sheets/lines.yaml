title:
  en: Lines on a grid
  ja: 直線の描画
  th: การวาดเส้นตรงบนตาราง
subtitle:
  en: Maths for games
  ja: ゲーム数学
  th: คณิตศาสตร์สำหรับเกม
preamble:
  en: |
    **Formulas.** The cell $(x, y)$ is in column $x$ and row $y$, with $y$ up. A line from $A$ to $B$ has $(\Delta x, \Delta y) = B - A$ and the slope $m = \Delta y / \Delta x$. **The DDA** takes $n = \max(\lvert\Delta x\rvert, \lvert\Delta y\rvert)$ steps of $(\Delta x / n, \Delta y / n)$ and rounds each point. **Bresenham's algorithm** needs only whole numbers. For $0 \le m \le 1$, going right, it is as below; other lines swap the axes or step backwards.
    $$P_0 = 2\Delta y - \Delta x \qquad \begin{cases} P < 0: & (x + 1,\ y), & P \leftarrow P + 2\Delta y \\ P \ge 0: & (x + 1,\ y + 1), & P \leftarrow P + 2\Delta y - 2\Delta x \end{cases}$$
  ja: |
    **公式**：マス $(x, y)$ は $x$ 列 $y$ 行にあり、$y$ 軸は上向きである。$A$ から $B$ への直線で $(\Delta x, \Delta y) = B - A$、傾きを $m = \Delta y / \Delta x$ とする。**DDA** は増分 $(\Delta x / n, \Delta y / n)$ を $n = \max(\lvert\Delta x\rvert, \lvert\Delta y\rvert)$ 回加え、各点を四捨五入する。**ブレゼンハムのアルゴリズム**は整数だけを使う。$0 \le m \le 1$ で右へ進む場合は次のとおりで、ほかの場合は軸を入れ替えたり、進む向きを逆にしたりする。
    $$P_0 = 2\Delta y - \Delta x \qquad \begin{cases} P < 0: & (x + 1,\ y), & P \leftarrow P + 2\Delta y \\ P \ge 0: & (x + 1,\ y + 1), & P \leftarrow P + 2\Delta y - 2\Delta x \end{cases}$$
  th: |
    **สูตร** ช่อง $(x, y)$ อยู่ในหลักที่ $x$ แถวที่ $y$ โดยแกน $y$ ชี้ขึ้น เส้นตรงจาก $A$ ถึง $B$ มี $(\Delta x, \Delta y) = B - A$ และความชัน $m = \Delta y / \Delta x$ **วิธี DDA** ก้าวครั้งละ $(\Delta x / n, \Delta y / n)$ จำนวน $n = \max(\lvert\Delta x\rvert, \lvert\Delta y\rvert)$ ก้าว แล้วปัดพิกัดของแต่ละจุด **ขั้นตอนวิธีของเบรเซนแฮม** ใช้แต่จำนวนเต็ม กรณี $0 \le m \le 1$ และเดินไปทางขวาเป็นดังนี้ กรณีอื่นให้สลับแกนหรือกลับทิศที่เดิน
    $$P_0 = 2\Delta y - \Delta x \qquad \begin{cases} P < 0: & (x + 1,\ y), & P \leftarrow P + 2\Delta y \\ P \ge 0: & (x + 1,\ y + 1), & P \leftarrow P + 2\Delta y - 2\Delta x \end{cases}$$
problems:
  - dda-line
  - bresenham-gentle
  - dda-cases
  - bresenham-octants
  - bresenham-bug
