# A lesson with text, code and written questions. Its numbers are pinned, so it is printed once, for the copier.
title:
  en: Giving a guard eyes
  ja: 見張りに視界を持たせる
  th: ทำให้ยามมองเห็น
subtitle:
  en: Maths for games
  ja: ゲーム数学
  th: คณิตศาสตร์สำหรับเกม
problems:
  - text:
      en: |
        A guard that sees everything is no fun. A fair one asks of the player: is she near enough, is she in front of me, and is the way clear? We see the level from above, so a point is $(x, z)$.

        ## Near enough?
        From the eye $E$ to the player $P$ runs the vector $\vec v = P - E$. Her distance is its length, $d = \sqrt{v_x^2 + v_z^2}$, and she is in range if $d$ is at most some limit. Neither side is negative, so a game may compare their squares instead.
      ja: |
        プレイヤーの位置をいつでも知っている見張りは、出し抜けないので面白くない。公平な見張りは3つのことを調べる。十分に近いか、自分の前にいるか、間にさえぎる物がないか。ここではステージを真上から見て、点を $(x, z)$ と書く。

        ## 十分に近いか
        目 $E$ からプレイヤー $P$ へのベクトルは $\vec v = P - E$ である。距離はその長さ $d = \sqrt{v_x^2 + v_z^2}$ で、$d$ が視認距離以下なら範囲内である。どちらも負にならないので、2乗どうしを比べてもよい。
      th: |
        ยามที่รู้ตำแหน่งผู้เล่นตลอดเวลานั้นหลอกไม่ได้ เกมจึงไม่สนุก ยามที่ยุติธรรมจะตรวจสามข้อ คือผู้เล่นอยู่ใกล้พอหรือไม่ อยู่ข้างหน้าหรือไม่ และมีอะไรบังหรือไม่ ในใบงานนี้เรามองฉากจากด้านบน จึงเขียนจุดเป็น $(x, z)$

        ## ใกล้พอหรือไม่
        เวกเตอร์จากตา $E$ ไปยังผู้เล่น $P$ คือ $\vec v = P - E$ ระยะทางคือความยาวของเวกเตอร์นี้ $d = \sqrt{v_x^2 + v_z^2}$ ผู้เล่นอยู่ในระยะเมื่อ $d$ ไม่เกินระยะมองเห็น ทั้งสองค่าไม่เป็นลบ เกมจึงเปรียบเทียบกำลังสองแทนได้
  - {id: vision-range, with: {e: [1, -2], players: [[7, 6], [-7, 2], [10, -8]]}, room: 0}
  - text:
      en: |
        ## In front?
        The guard faces along the unit vector $\vec f$, and the player lies along $\vec u = \vec v / d$. With $\theta$ between them,
        $$\vec f \cdot \vec u = f_x u_x + f_z u_z = \cos\theta$$
        The cosine falls as the angle grows. So a view of $\alpha$ to each side is the test $\vec f \cdot \vec u \ge \cos\alpha$, with the **threshold** $\cos\alpha$.
      ja: |
        ## 前にいるか
        見張りの正面の単位ベクトルを $\vec f$、プレイヤーへ向かう単位ベクトルを $\vec u = \vec v / d$ とする。2つのなす角を $\theta$ とすると、
        $$\vec f \cdot \vec u = f_x u_x + f_z u_z = \cos\theta$$
        角が大きいほどコサインは小さいので、左右に $\alpha$ ずつ開いた視野は $\vec f \cdot \vec u \ge \cos\alpha$ で判定できる。この $\cos\alpha$ を**しきい値**という。
      th: |
        ## อยู่ข้างหน้าหรือไม่
        ให้ $\vec f$ เป็นเวกเตอร์หนึ่งหน่วยในทิศที่ยามหันไป และ $\vec u = \vec v / d$ เป็นเวกเตอร์หนึ่งหน่วยที่ชี้ไปยังผู้เล่น ถ้า $\theta$ เป็นมุมระหว่างเวกเตอร์ทั้งสอง จะได้
        $$\vec f \cdot \vec u = f_x u_x + f_z u_z = \cos\theta$$
        มุมยิ่งกว้าง โคไซน์ยิ่งน้อย ดังนั้นมุมมองที่กว้างข้างละ $\alpha$ จึงตรวจได้ด้วย $\vec f \cdot \vec u \ge \cos\alpha$ และเรียก $\cos\alpha$ ว่า **ค่าเกณฑ์**
  - {id: vision-threshold, with: {halves: [30, 60, 120], half: 45, f: [0, 1]}, room: 0}
  - text:
      en: |
        ## Is the way clear?
        Last, cast a ray from $E$ to $P$. If it meets a wall on the way, the player is hidden. Here are all three tests, for a range of 10 and a threshold of 0.5. The last test calls the game's own ray cast.
      ja: |
        ## さえぎる物はないか
        最後に、$E$ から $P$ へレイを飛ばす。途中で壁に当たれば、プレイヤーは見えない。次のコードは、視認距離 10、しきい値 0.5 で3つの判定を行う。最後はゲーム側のレイキャストを呼ぶ。
      th: |
        ## มีอะไรบังหรือไม่
        สุดท้าย ยิงรังสีจาก $E$ ไปยัง $P$ ถ้าชนกำแพงระหว่างทาง ยามจะมองไม่เห็นผู้เล่น โค้ดต่อไปนี้ตรวจทั้งสามข้อ โดยใช้ระยะมองเห็น 10 และค่าเกณฑ์ 0.5 การตรวจข้อสุดท้ายเรียกฟังก์ชันยิงรังสีของเกมเอง
  - text: |
      @{listing(numbered=True, directx="""
          bool canSee(FXMVECTOR eye, FXMVECTOR forward, FXMVECTOR player) {
              XMVECTOR v = player - eye;
              float d = XMVectorGetX(XMVector3Length(v));
              if (d > 10) return false;
              if (d < 0.001f) return true;
              if (XMVectorGetX(XMVector3Dot(forward, v / d)) < 0.5f) return false;
              return !wallBetween(eye, player);
          }
      """, opengl="""
          bool canSee(glm::vec3 eye, glm::vec3 forward, glm::vec3 player) {
              glm::vec3 v = player - eye;
              float d = glm::length(v);
              if (d > 10) return false;
              if (d < 0.001f) return true;
              if (glm::dot(forward, v / d) < 0.5f) return false;
              return !wallBetween(eye, player);
          }
      """, csharp="""
          bool CanSee(Vector3 eye, Vector3 forward, Vector3 player) {
              Vector3 v = player - eye;
              float d = v.magnitude;
              if (d > 10) return false;
              if (d < 0.001f) return true;
              if (Vector3.Dot(forward, v / d) < 0.5f) return false;
              return !WallBetween(eye, player);
          }
      """, gdscript="""
          func can_see(eye: Vector3, forward: Vector3, player: Vector3) -> bool:
              var v = player - eye
              var d = v.length()
              if d > 10: return false
              if d < 0.001: return true
              if forward.dot(v / d) < 0.5: return false
              return not wall_between(eye, player)
      """)}
  - ask:
      en: How wide is the code's whole view? Why?
      ja: このコードの視野は全体で何度か。理由も書け。
      th: มุมมองทั้งหมดในโค้ดนี้กว้างกี่องศา จงให้เหตุผล
    model:
      en: 120°. The threshold is $0.5 = \cos 60^\circ$, so it reaches 60° to each side.
      ja: 120°。しきい値が $0.5 = \cos 60^\circ$ なので、左右に 60° ずつ見える。
      th: 120° เพราะค่าเกณฑ์คือ $0.5 = \cos 60^\circ$ จึงเห็นได้ข้างละ 60°
    points: 2
    room: 16
  - ask:
      en: What could go wrong if line 5 were left out?
      ja: 5行目がないと、どんな不具合が起こりうるか。
      th: ถ้าไม่มีบรรทัดที่ 5 อาจเกิดปัญหาอะไร
    model:
      en: When the player is at the eye, `d` is 0, and line 6 divides by it. The dot product is then not a number.
      ja: プレイヤーが目の位置にいると `d` が 0 になり、6行目で 0 で割ってしまう。内積が数でなくなる（NaN）。
      th: เมื่อผู้เล่นอยู่ที่ตำแหน่งตาพอดี `d` จะเป็น 0 และบรรทัดที่ 6 จะหารด้วยศูนย์ ผลคูณเชิงสเกลาร์จึงไม่เป็นจำนวน (NaN)
    points: 2
    room: 16
  - ask:
      en: Any order of the three tests gives the same result. Why is the wall tested last?
      ja: 3つの判定はどの順でも結果は同じである。壁を最後に調べるのはなぜか。
      th: ไม่ว่าจะตรวจทั้งสามข้อในลำดับใดก็ได้ผลเหมือนกัน เหตุใดจึงตรวจกำแพงเป็นข้อสุดท้าย
    model:
      en: A ray cast costs far more than a length or a dot product, and those two already rule out most players.
      ja: レイキャストは長さや内積よりずっと重い。先の2つの判定でほとんどの場合を除けるので、回数を減らせる。
      th: การยิงรังสีใช้เวลามากกว่าการหาความยาวหรือผลคูณเชิงสเกลาร์มาก และสองข้อแรกก็คัดผู้เล่นส่วนใหญ่ออกไปแล้ว
    points: 2
    room: 16
