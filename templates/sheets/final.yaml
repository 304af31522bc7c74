title:
  en: Final exam
  ja: 期末試験
  th: ข้อสอบปลายภาค
subtitle:
  en: Maths for games
  ja: ゲーム数学
  th: คณิตศาสตร์สำหรับเกม
preamble:
  en: |
    **Formulas.** A world matrix is $W = @{order("S", "R", "T")}$. A turn by $\theta$ takes $(x, y)$ to $(x\cos\theta - y\sin\theta,\ x\sin\theta + y\cos\theta)$.

    | | | | |
    |---|---|---|---|
    | Dot product | $\vec a \cdot \vec b = a_x b_x + a_y b_y = \lvert\vec a\rvert\lvert\vec b\rvert\cos\theta$ | Cross product | $\vec a \times \vec b = a_x b_y - a_y b_x$ |
    | Bresenham | $P_0 = 2\Delta y - \Delta x$; add $2\Delta y$ or $2\Delta y - 2\Delta x$ | Intercept | $\lvert S + t\vec v\rvert = st$ |
    | Sum rule | $P(A \cup B) = P(A) + P(B) - P(A \cap B)$ | Product rule | $P(A \cap B) = P(A)\,P(B \mid A)$ |
  ja: |
    **公式**：ワールド行列は $W = @{order("S", "R", "T")}$ である。点 $(x, y)$ を $\theta$ 回転すると $(x\cos\theta - y\sin\theta,\ x\sin\theta + y\cos\theta)$ になる。

    | | | | |
    |---|---|---|---|
    | 内積 | $\vec a \cdot \vec b = a_x b_x + a_y b_y = \lvert\vec a\rvert\lvert\vec b\rvert\cos\theta$ | 外積 | $\vec a \times \vec b = a_x b_y - a_y b_x$ |
    | ブレゼンハム | $P_0 = 2\Delta y - \Delta x$ に $2\Delta y$ か $2\Delta y - 2\Delta x$ を足す | 迎撃 | $\lvert S + t\vec v\rvert = st$ |
    | 加法定理 | $P(A \cup B) = P(A) + P(B) - P(A \cap B)$ | 乗法定理 | $P(A \cap B) = P(A)\,P(B \mid A)$ |
  th: |
    **สูตร** เมทริกซ์โลกคือ $W = @{order("S", "R", "T")}$ การหมุนไป $\theta$ ย้ายจุด $(x, y)$ ไปที่ $(x\cos\theta - y\sin\theta,\ x\sin\theta + y\cos\theta)$

    | | | | |
    |---|---|---|---|
    | ผลคูณเชิงสเกลาร์ | $\vec a \cdot \vec b = a_x b_x + a_y b_y = \lvert\vec a\rvert\lvert\vec b\rvert\cos\theta$ | ผลคูณไขว้ | $\vec a \times \vec b = a_x b_y - a_y b_x$ |
    | Bresenham | $P_0 = 2\Delta y - \Delta x$ แล้วบวก $2\Delta y$ หรือ $2\Delta y - 2\Delta x$ | การสกัดกั้น | $\lvert S + t\vec v\rvert = st$ |
    | กฎการบวก | $P(A \cup B) = P(A) + P(B) - P(A \cap B)$ | กฎการคูณ | $P(A \cap B) = P(A)\,P(B \mid A)$ |
problems:
  - local-to-world
  - scale-rotate-move-3d
  - windmill-frames
  - circle-hit-squared
  - cross-side
  - vision-table
  - bresenham-gentle
  - intercept-exact
  - draw-two-cards
  - drop-within
