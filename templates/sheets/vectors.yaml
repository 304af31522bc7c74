title:
  en: Vectors and turns
  ja: ベクトルと回転
  th: เวกเตอร์และการหมุน
subtitle:
  en: Maths for games
  ja: ゲーム数学
  th: คณิตศาสตร์สำหรับเกม
preamble:
  en: |
    **Formulas.** The length of $(x, y)$ is $\sqrt{x^2 + y^2}$. Two circles hit when their centres are closer than the sum of their radii.

    - Cross product: $\vec{a} \times \vec{b} = a_x b_y - a_y b_x$. With $y$ up, it is positive when $\vec{b}$ points to the left of $\vec{a}$.
    - A circle round $C$: $(C_x + r\cos\theta,\ C_y + r\sin\theta)$. Multiplying a complex number by $\cos\theta + i\sin\theta$ turns it by $\theta$.
    - The quaternion of a turn by $\theta$ about the unit axis $\vec{u}$ is $(x, y, z, w) = (\vec{u}\sin\frac{\theta}{2},\ \cos\frac{\theta}{2})$.
  ja: |
    **公式**：$(x, y)$ の長さは $\sqrt{x^2 + y^2}$。2つの円は、中心間の距離が半径の和より小さいとき当たる。

    - 外積：$\vec{a} \times \vec{b} = a_x b_y - a_y b_x$。$y$ 軸が上向きなら、$\vec{b}$ が $\vec{a}$ の左側を向くとき正になる。
    - 中心 $C$ の円：$(C_x + r\cos\theta,\ C_y + r\sin\theta)$。複素数に $\cos\theta + i\sin\theta$ を掛けると $\theta$ だけ回転する。
    - 単位ベクトル $\vec{u}$ を軸とする角 $\theta$ の回転のクォータニオン：$(x, y, z, w) = (\vec{u}\sin\frac{\theta}{2},\ \cos\frac{\theta}{2})$
  th: |
    **สูตร** ขนาดของ $(x, y)$ คือ $\sqrt{x^2 + y^2}$ วงกลมสองวงชนกันเมื่อระยะระหว่างจุดศูนย์กลางน้อยกว่าผลบวกของรัศมี

    - ผลคูณไขว้ $\vec{a} \times \vec{b} = a_x b_y - a_y b_x$ ถ้าแกน $y$ ชี้ขึ้น ค่านี้เป็นบวกเมื่อ $\vec{b}$ ชี้ไปทางซ้ายของ $\vec{a}$
    - วงกลมรอบจุด $C$ คือ $(C_x + r\cos\theta,\ C_y + r\sin\theta)$ การคูณจำนวนเชิงซ้อนด้วย $\cos\theta + i\sin\theta$ เป็นการหมุนไป $\theta$
    - ควอเทอร์เนียนของการหมุน $\theta$ รอบเวกเตอร์หนึ่งหน่วย $\vec{u}$ คือ $(x, y, z, w) = (\vec{u}\sin\frac{\theta}{2},\ \cos\frac{\theta}{2})$
problems:
  - circle-hit
  - cross-side
  - circle-point
  - shortest-turn
  - complex-turn
  - quaternion-axis-angle
  - circle-hit-squared
  - cross-side-screen
  - ellipse-orbit
  - complex-pivot
  - quaternion-product
