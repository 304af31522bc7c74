title:
  en: Probability
  ja: 確率
  th: ความน่าจะเป็น
subtitle:
  en: Maths for games
  ja: ゲーム数学
  th: คณิตศาสตร์สำหรับเกม
preamble:
  en: |
    **Formulas.** $A \cup B$ is “$A$ or $B$, or both”, $A \cap B$ is “$A$ and $B$”, and $P(B \mid A)$ is the chance of $B$ once $A$ has happened.

    | | | | |
    |---|---|---|---|
    | Sum rule | $P(A \cup B) = P(A) + P(B) - P(A \cap B)$ | Choosing $k$ of $n$ | $\binom{n}{k} = \frac{n!}{k!\,(n-k)!}$ |
    | Product rule | $P(A \cap B) = P(A)\,P(B \mid A)$ | Expected value | $E[X] = \sum x\,P(X = x)$ |
    | Complement | $P(\text{not } A) = 1 - P(A)$ | SD of the mean of $n$ rolls | $\sigma / \sqrt{n}$ |
  ja: |
    **公式**：$A \cup B$ は「$A$ または $B$」、$A \cap B$ は「$A$ かつ $B$」、$P(B \mid A)$ は $A$ が起こったときに $B$ が起こる条件付き確率である。

    | | | | |
    |---|---|---|---|
    | 加法定理 | $P(A \cup B) = P(A) + P(B) - P(A \cap B)$ | 組合せ | ${}_n\mathrm{C}_k = \frac{n!}{k!\,(n-k)!}$ |
    | 乗法定理 | $P(A \cap B) = P(A)\,P(B \mid A)$ | 期待値 | $E[X] = \sum x\,P(X = x)$ |
    | 余事象 | $P(\overline{A}) = 1 - P(A)$ | $n$ 個の平均の標準偏差 | $\sigma / \sqrt{n}$ |
  th: |
    **สูตร** $A \cup B$ คือ “$A$ หรือ $B$” $A \cap B$ คือ “$A$ และ $B$” ส่วน $P(B \mid A)$ คือความน่าจะเป็นของ $B$ เมื่อเกิด $A$ แล้ว

    | | | | |
    |---|---|---|---|
    | กฎการบวก | $P(A \cup B) = P(A) + P(B) - P(A \cap B)$ | การจัดหมู่ | $\binom{n}{k} = \frac{n!}{k!\,(n-k)!}$ |
    | กฎการคูณ | $P(A \cap B) = P(A)\,P(B \mid A)$ | ค่าคาดหมาย | $E[X] = \sum x\,P(X = x)$ |
    | คอมพลีเมนต์ | $P(A') = 1 - P(A)$ | SD ของค่าเฉลี่ย $n$ ค่า | $\sigma / \sqrt{n}$ |
problems:
  - rare-drop
  - crit-or-poison
  - flat-or-bell
  - pick-the-chests
  - loot-table
  - draw-two-cards
  - two-dice-bonus
  - two-roll-encounter
  - drop-within
  - mean-of-rolls
