title:
  en: What the guard sees
  ja: 視界判定
  th: การมองเห็นของศัตรู
subtitle:
  en: Maths for games
  ja: ゲーム数学
  th: คณิตศาสตร์สำหรับเกม
preamble:
  en: |
    **Formulas.** An eye at $E$ faces along the unit vector $\vec f$; after a yaw of $\theta$ from $+z$, $\vec f = (\sin\theta, 0, \cos\theta)$. A point on the $xz$ plane is also written $(x, z)$. To test a player at $P$, take $\vec v = P - E$ and try three things in turn. **Distance**: $d = \lvert\vec v\rvert$ is at most the range. **Direction**: $\vec f \cdot \vec v / d$ is at least the threshold. **Wall**: the ray from $E$ meets no wall before $P$.
    $$\lvert\vec v\rvert = \sqrt{v_x^2 + v_y^2 + v_z^2} \qquad \vec f \cdot \vec v = f_x v_x + f_y v_y + f_z v_z$$
  ja: |
    **公式**：点 $E$ の敵の正面の単位ベクトルを $\vec f$ とする。$+z$ 方向からのヨー角が $\theta$ なら $\vec f = (\sin\theta, 0, \cos\theta)$ である。$xz$ 平面上の点は $(x, z)$ とも書く。点 $P$ のプレイヤーについて $\vec v = P - E$ とし、次の3つを順に調べる。**距離**：$d = \lvert\vec v\rvert$ が視認距離以下。**向き**：$\vec f \cdot \vec v / d$ がしきい値以上。**壁**：$E$ からのレイが $P$ の手前で壁に当たらない。
    $$\lvert\vec v\rvert = \sqrt{v_x^2 + v_y^2 + v_z^2} \qquad \vec f \cdot \vec v = f_x v_x + f_y v_y + f_z v_z$$
  th: |
    **สูตร** ศัตรูที่จุด $E$ หันไปตามเวกเตอร์หนึ่งหน่วย $\vec f$ ถ้ามุม yaw ที่วัดจาก $+z$ เป็น $\theta$ จะได้ $\vec f = (\sin\theta, 0, \cos\theta)$ จุดบนระนาบ $xz$ เขียนเป็น $(x, z)$ ได้ด้วย สำหรับผู้เล่นที่จุด $P$ ให้ $\vec v = P - E$ แล้วตรวจสามข้อตามลำดับ **ระยะทาง** $d = \lvert\vec v\rvert$ ไม่เกินระยะมองเห็น **ทิศทาง** $\vec f \cdot \vec v / d$ ไม่น้อยกว่าค่าเกณฑ์ **กำแพง** รังสีจาก $E$ ไม่ชนกำแพงก่อนถึง $P$
    $$\lvert\vec v\rvert = \sqrt{v_x^2 + v_y^2 + v_z^2} \qquad \vec f \cdot \vec v = f_x v_x + f_y v_y + f_z v_z$$
problems:
  - vision-range
  - vision-wall
  - vision-facing
  - vision-threshold
  - guard-decide
  - guard-trace
  - vision-table
  - vision-two-doors
  - vision-bug
