title:
  en: Parents and children
  ja: 回転の中心と親子関係
  th: จุดหมุนและวัตถุแม่ลูก
subtitle:
  en: Maths for games
  ja: ゲーム数学
  th: คณิตศาสตร์สำหรับเกม
preamble:
  en: |
    **Formulas.** To do $A$ first and then $B$, use the product $@{order("A", "B")}$. A child's local matrix takes its own coordinates to its parent's, and the parent's world matrix takes those to the world's. To turn about a pivot, move the pivot to the origin, turn, and move back. Simple harmonic motion is $x = a \sin\varphi$, with a phase $\varphi$ that grows steadily.
    @{if uses("row-vectors")}
    $$S = \begin{pmatrix} s_x & 0 & 0 \\ 0 & s_y & 0 \\ 0 & 0 & 1 \end{pmatrix} \qquad R = \begin{pmatrix} \cos\theta & \sin\theta & 0 \\ -\sin\theta & \cos\theta & 0 \\ 0 & 0 & 1 \end{pmatrix} \qquad T = \begin{pmatrix} 1 & 0 & 0 \\ 0 & 1 & 0 \\ t_x & t_y & 1 \end{pmatrix}$$
    @{else}
    $$S = \begin{pmatrix} s_x & 0 & 0 \\ 0 & s_y & 0 \\ 0 & 0 & 1 \end{pmatrix} \qquad R = \begin{pmatrix} \cos\theta & -\sin\theta & 0 \\ \sin\theta & \cos\theta & 0 \\ 0 & 0 & 1 \end{pmatrix} \qquad T = \begin{pmatrix} 1 & 0 & t_x \\ 0 & 1 & t_y \\ 0 & 0 & 1 \end{pmatrix}$$
    @{end}
  ja: |
    **公式**：変換 $A$ の次に変換 $B$ を行う行列は、積 $@{order("A", "B")}$ である。子のローカル行列は子の座標を親の座標に変換し、親のワールド行列はそれをワールド座標に変換する。ある点のまわりの回転は、その点を原点へ移し、回転し、元へ戻す。単振動は $x = a \sin\varphi$ で、位相 $\varphi$ は一定の割合で増える。
    @{if uses("row-vectors")}
    $$S = \begin{pmatrix} s_x & 0 & 0 \\ 0 & s_y & 0 \\ 0 & 0 & 1 \end{pmatrix} \qquad R = \begin{pmatrix} \cos\theta & \sin\theta & 0 \\ -\sin\theta & \cos\theta & 0 \\ 0 & 0 & 1 \end{pmatrix} \qquad T = \begin{pmatrix} 1 & 0 & 0 \\ 0 & 1 & 0 \\ t_x & t_y & 1 \end{pmatrix}$$
    @{else}
    $$S = \begin{pmatrix} s_x & 0 & 0 \\ 0 & s_y & 0 \\ 0 & 0 & 1 \end{pmatrix} \qquad R = \begin{pmatrix} \cos\theta & -\sin\theta & 0 \\ \sin\theta & \cos\theta & 0 \\ 0 & 0 & 1 \end{pmatrix} \qquad T = \begin{pmatrix} 1 & 0 & t_x \\ 0 & 1 & t_y \\ 0 & 0 & 1 \end{pmatrix}$$
    @{end}
  th: |
    **สูตร** ถ้าทำ $A$ ก่อนแล้วจึงทำ $B$ ให้ใช้ผลคูณ $@{order("A", "B")}$ เมทริกซ์โลคัลของลูกแปลงพิกัดของลูกเป็นพิกัดของแม่ แล้วเมทริกซ์โลกของแม่แปลงต่อเป็นพิกัดโลก การหมุนรอบจุดหมุนทำได้โดยเลื่อนจุดหมุนไปที่จุดกำเนิด หมุน แล้วเลื่อนกลับ การเคลื่อนที่แบบฮาร์มอนิกอย่างง่ายคือ $x = a \sin\varphi$ โดยเฟส $\varphi$ เพิ่มขึ้นด้วยอัตราคงตัว
    @{if uses("row-vectors")}
    $$S = \begin{pmatrix} s_x & 0 & 0 \\ 0 & s_y & 0 \\ 0 & 0 & 1 \end{pmatrix} \qquad R = \begin{pmatrix} \cos\theta & \sin\theta & 0 \\ -\sin\theta & \cos\theta & 0 \\ 0 & 0 & 1 \end{pmatrix} \qquad T = \begin{pmatrix} 1 & 0 & 0 \\ 0 & 1 & 0 \\ t_x & t_y & 1 \end{pmatrix}$$
    @{else}
    $$S = \begin{pmatrix} s_x & 0 & 0 \\ 0 & s_y & 0 \\ 0 & 0 & 1 \end{pmatrix} \qquad R = \begin{pmatrix} \cos\theta & -\sin\theta & 0 \\ \sin\theta & \cos\theta & 0 \\ 0 & 0 & 1 \end{pmatrix} \qquad T = \begin{pmatrix} 1 & 0 & t_x \\ 0 & 1 & t_y \\ 0 & 0 & 1 \end{pmatrix}$$
    @{end}
problems:
  - door-hinge
  - tank-turret
  - windmill-frames
  - pivot-matrix
  - windmill-factors
  - robot-arm
  - sheared-child
