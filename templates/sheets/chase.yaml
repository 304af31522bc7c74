title:
  en: Chasing and evading
  ja: 追跡と逃避
  th: การไล่ตามและการหลบหนี
subtitle:
  en: Maths for games
  ja: ゲーム数学
  th: คณิตศาสตร์สำหรับเกม
preamble:
  en: |
    **Formulas.** A hunter is at $H$ with the velocity $\vec v_H$, and its prey at $P$ with $\vec v_P$. The gap is $S_r = P - H$, and the relative velocity is $V_r = \vec v_P - \vec v_H$. The hunter can move by a **share** $k$ of the gap, to $H + kS_r$; or at a **constant speed** $s$, to $H + sS_r / \lvert S_r\rvert$. It can aim ahead, at $P + t\vec v_P$, with the **estimate** $t = \lvert S_r\rvert / \lvert V_r\rvert$, or with the **exact** $t \ge 0$ for which $\lvert S_r + t\vec v_P\rvert = st$.
  ja: |
    **公式**：追う側の位置を $H$、速度を $\vec v_H$、逃げる側の位置を $P$、速度を $\vec v_P$ とする。相対位置は $S_r = P - H$、相対速度は $V_r = \vec v_P - \vec v_H$ である。差の**一定の割合** $k$ で進むと $H + kS_r$、**一定の速さ** $s$ で進むと $H + sS_r / \lvert S_r\rvert$ に移る。先回りするには $P + t\vec v_P$ を狙う。$t$ の**予測値**は $\lvert S_r\rvert / \lvert V_r\rvert$、**正確な値**は $\lvert S_r + t\vec v_P\rvert = st$ の解 $t \ge 0$ である。
  th: |
    **สูตร** ผู้ไล่อยู่ที่ $H$ มีความเร็ว $\vec v_H$ และผู้หนีอยู่ที่ $P$ มีความเร็ว $\vec v_P$ ตำแหน่งสัมพัทธ์คือ $S_r = P - H$ และความเร็วสัมพัทธ์คือ $V_r = \vec v_P - \vec v_H$ ถ้าเคลื่อนที่เป็น **สัดส่วน** $k$ ของระยะห่างจะไปอยู่ที่ $H + kS_r$ ถ้าใช้ **อัตราเร็วคงที่** $s$ จะไปอยู่ที่ $H + sS_r / \lvert S_r\rvert$ การดักหน้าให้เล็งที่ $P + t\vec v_P$ โดยใช้ **ค่าประมาณ** $t = \lvert S_r\rvert / \lvert V_r\rvert$ หรือ **ค่าจริง** $t \ge 0$ ที่ทำให้ $\lvert S_r + t\vec v_P\rvert = st$
problems:
  - tile-one-step
  - tile-two-paths
  - chase-share
  - chase-constant-speed
  - chase-estimate
  - intercept-crossing
  - tile-moving-target
  - intercept-exact
  - chase-bug
  - chase-three-times
