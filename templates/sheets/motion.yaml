title:
  en: Collision and motion
  ja: 当たり判定と運動
  th: การชนและการเคลื่อนที่
subtitle:
  en: Maths for games
  ja: ゲーム数学
  th: คณิตศาสตร์สำหรับเกม
preamble:
  en: |
    **Formulas.** $\vec{a} \cdot \vec{b} = a_x b_x + a_y b_y$ and $\vec{a} \times \vec{b} = a_x b_y - a_y b_x$. The part of $\vec{v}$ along $\vec{n}$ is $\dfrac{\vec{v} \cdot \vec{n}}{\vec{n} \cdot \vec{n}}\,\vec{n}$.

    - Lerp: the point a share $t$ of the way from $A$ to $B$ is $A + t(B - A)$.
    - The lines $A + t\vec{r}$ and $C + u\vec{s}$ meet at $t = \dfrac{(C - A) \times \vec{s}}{\vec{r} \times \vec{s}}$ and $u = \dfrac{(C - A) \times \vec{r}}{\vec{r} \times \vec{s}}$.
    - A projectile is at $x = x_0 + v_x t$, $y = y_0 + v_y t - \frac{1}{2}gt^2$.
  ja: |
    **公式**：$\vec{a} \cdot \vec{b} = a_x b_x + a_y b_y$、$\vec{a} \times \vec{b} = a_x b_y - a_y b_x$。$\vec{v}$ の $\vec{n}$ 方向への正射影は $\dfrac{\vec{v} \cdot \vec{n}}{\vec{n} \cdot \vec{n}}\,\vec{n}$。

    - 線形補間：$A$ から $B$ へ割合 $t$ だけ進んだ点は $A + t(B - A)$
    - 直線 $A + t\vec{r}$ と $C + u\vec{s}$ の交点：$t = \dfrac{(C - A) \times \vec{s}}{\vec{r} \times \vec{s}}$、$u = \dfrac{(C - A) \times \vec{r}}{\vec{r} \times \vec{s}}$
    - 放物運動：$x = x_0 + v_x t$、$y = y_0 + v_y t - \frac{1}{2}gt^2$
  th: |
    **สูตร** $\vec{a} \cdot \vec{b} = a_x b_x + a_y b_y$ และ $\vec{a} \times \vec{b} = a_x b_y - a_y b_x$ ภาพฉายของ $\vec{v}$ บน $\vec{n}$ คือ $\dfrac{\vec{v} \cdot \vec{n}}{\vec{n} \cdot \vec{n}}\,\vec{n}$

    - Lerp: จุดที่อยู่เป็นสัดส่วน $t$ ของทางจาก $A$ ไป $B$ คือ $A + t(B - A)$
    - เส้นตรง $A + t\vec{r}$ และ $C + u\vec{s}$ ตัดกันเมื่อ $t = \dfrac{(C - A) \times \vec{s}}{\vec{r} \times \vec{s}}$ และ $u = \dfrac{(C - A) \times \vec{r}}{\vec{r} \times \vec{s}}$
    - โพรเจกไทล์อยู่ที่ $x = x_0 + v_x t$, $y = y_0 + v_y t - \frac{1}{2}gt^2$
problems:
  - lerp-easing
  - box-overlap
  - point-in-triangle
  - wall-bounce
  - projectile-flight
  - float-tolerance
  - closest-point
  - segment-cross
  - ray-circle
  - bezier-point
  - projectile-time-step
