# A handout whose numbers are all pinned, so it is printed once, for the copier.
title:
  en: Affine transforms
  ja: アフィン変換
  th: การแปลงแอฟฟีน
subtitle:
  en: Maths for games
  ja: ゲーム数学
  th: คณิตศาสตร์สำหรับเกม
problems:
  - text:
      en: |
        ## Part 1: in the plane
        A game moves, stretches and turns thousands of points in each frame, so it wants one way to do all three. A $2 \times 2$ matrix can stretch and turn, but it always leaves the origin where it is. The cure is a third coordinate: write the point $(x, y)$ as $(x, y, 1)$. Whatever multiplies that 1 is simply added, and that is a move.

        A matrix $M$ takes the point $P$ to $@{order("P", "M")}$. These three move by $(t_x, t_y)$, scale by $s_x$ and $s_y$, and turn by $\theta$ from $+x$ toward $+y$.
      ja: |
        ## 第1部　平面の変換
        ゲームは毎フレーム、何千もの点を動かし、伸ばし、回す。そこで、この3つを同じ計算で扱いたい。$2 \times 2$ の行列は拡大縮小と回転はできるが、原点を動かせない。そこで座標を1つ増やし、点 $(x, y)$ を $(x, y, 1)$ と書く（同次座標）。この 1 に掛かる成分はそのまま足されるので、平行移動になる。

        行列 $M$ は点 $P$ を $@{order("P", "M")}$ に移す。次の3つは順に、$(t_x, t_y)$ の平行移動、$s_x$ 倍と $s_y$ 倍の拡大縮小、$+x$ から $+y$ へ向かう角 $\theta$ の回転である。
      th: |
        ## ตอนที่ 1 การแปลงบนระนาบ
        เกมต้องเลื่อน ย่อขยาย และหมุนจุดนับพันในทุกเฟรม จึงอยากได้วิธีเดียวที่ทำได้ทั้งสามอย่าง เมทริกซ์ขนาด $2 \times 2$ ย่อขยายและหมุนได้ แต่ย้ายจุดกำเนิดไม่ได้ ทางแก้คือเพิ่มพิกัดที่สาม โดยเขียนจุด $(x, y)$ เป็น $(x, y, 1)$ สมาชิกที่คูณกับเลข 1 นี้จะถูกบวกเข้าไปตรง ๆ ซึ่งก็คือการเลื่อนขนาน

        เมทริกซ์ $M$ ส่งจุด $P$ ไปยัง $@{order("P", "M")}$ เมทริกซ์ทั้งสามต่อไปนี้คือการเลื่อนขนานด้วย $(t_x, t_y)$ การย่อขยาย $s_x$ และ $s_y$ เท่า และการหมุนเป็นมุม $\theta$ จาก $+x$ ไปทาง $+y$ ตามลำดับ
  - text: |
      @{if uses("row-vectors")}
      $$T = \begin{pmatrix} 1 & 0 & 0 \\ 0 & 1 & 0 \\ t_x & t_y & 1 \end{pmatrix} \qquad S = \begin{pmatrix} s_x & 0 & 0 \\ 0 & s_y & 0 \\ 0 & 0 & 1 \end{pmatrix} \qquad R = \begin{pmatrix} \cos\theta & \sin\theta & 0 \\ -\sin\theta & \cos\theta & 0 \\ 0 & 0 & 1 \end{pmatrix}$$
      @{else}
      $$T = \begin{pmatrix} 1 & 0 & t_x \\ 0 & 1 & t_y \\ 0 & 0 & 1 \end{pmatrix} \qquad S = \begin{pmatrix} s_x & 0 & 0 \\ 0 & s_y & 0 \\ 0 & 0 & 1 \end{pmatrix} \qquad R = \begin{pmatrix} \cos\theta & -\sin\theta & 0 \\ \sin\theta & \cos\theta & 0 \\ 0 & 0 & 1 \end{pmatrix}$$
      @{end}
  - {id: move-2d, with: {p: [2, 3], d: [4, -1]}, room: 0}
  - {id: scale-2d, with: {p: [2, 3], s: [3, 2]}, room: 0}
  - {id: rotate-2d, with: {p: [1, 0], a: 90}, room: 0}
  - text:
      en: |
        ### One transform after another
        To do $A$ and then $B$, multiply them once, as $@{order("A", "B")}$, and use that one matrix on every point. What acts first stands next to the point: $@{order("P", "A", "B")}$. The two orders seldom give the same result, since a scale or a turn also acts on any move that came before it.
      ja: |
        ### 変換を続けて行う
        $A$ の次に $B$ を行うには、積 $@{order("A", "B")}$ を一度だけ計算し、その1つの行列をすべての点に使えばよい。先に行う変換が点のとなりに来て、$@{order("P", "A", "B")}$ となる。拡大縮小や回転は、その前の平行移動にも効くので、順序を入れかえると、たいてい結果が変わる。
      th: |
        ### ทำการแปลงต่อกัน
        ถ้าจะทำ $A$ แล้วจึงทำ $B$ ให้คูณกันเพียงครั้งเดียวเป็น $@{order("A", "B")}$ แล้วใช้เมทริกซ์นั้นกับทุกจุด การแปลงที่ทำก่อนจะอยู่ติดกับจุด คือ $@{order("P", "A", "B")}$ เมื่อสลับลำดับ ผลมักไม่เท่ากัน เพราะการย่อขยายและการหมุนมีผลต่อการเลื่อนที่ทำไว้ก่อนหน้าด้วย
  - {id: scale-then-move-2d, with: {p: [1, 2], s: [2, 3], d: [5, -1]}, room: 0}
  - {id: move-scale-order, with: {p: [1, 1], d: [3, 0], k: 2}}
  - text:
      en: |
        ## Part 2: in space
        Nothing new is needed for three dimensions: the point is $(x, y, z, 1)$, and the matrices are $4 \times 4$. A turn must name its axis, and leaves that coordinate alone. A character on level ground turns about the upright axis $y$, where a positive angle takes $+z$ toward $+x$.
      ja: |
        ## 第2部　空間の変換
        3次元でも考え方は同じで、点は $(x, y, z, 1)$、行列は $4 \times 4$ になる。回転には軸の指定が必要で、その軸の座標は変わらない。平らな地面の上のキャラクターは、鉛直な $y$ 軸のまわりに回る。正の角は $+z$ を $+x$ の方へ回す。
      th: |
        ## ตอนที่ 2 การแปลงในปริภูมิสามมิติ
        ในสามมิติใช้หลักเดิม จุดเขียนเป็น $(x, y, z, 1)$ และเมทริกซ์มีขนาด $4 \times 4$ การหมุนต้องระบุแกน และพิกัดของแกนนั้นจะไม่เปลี่ยน ตัวละครบนพื้นราบหมุนรอบแกนตั้ง $y$ โดยมุมบวกจะหมุน $+z$ ไปทาง $+x$
  - text: |
      @{if uses("row-vectors")}
      $$T = \begin{pmatrix} 1 & 0 & 0 & 0 \\ 0 & 1 & 0 & 0 \\ 0 & 0 & 1 & 0 \\ t_x & t_y & t_z & 1 \end{pmatrix} \qquad S = \begin{pmatrix} s_x & 0 & 0 & 0 \\ 0 & s_y & 0 & 0 \\ 0 & 0 & s_z & 0 \\ 0 & 0 & 0 & 1 \end{pmatrix} \qquad R_y = \begin{pmatrix} \cos\theta & 0 & -\sin\theta & 0 \\ 0 & 1 & 0 & 0 \\ \sin\theta & 0 & \cos\theta & 0 \\ 0 & 0 & 0 & 1 \end{pmatrix}$$
      @{else}
      $$T = \begin{pmatrix} 1 & 0 & 0 & t_x \\ 0 & 1 & 0 & t_y \\ 0 & 0 & 1 & t_z \\ 0 & 0 & 0 & 1 \end{pmatrix} \qquad S = \begin{pmatrix} s_x & 0 & 0 & 0 \\ 0 & s_y & 0 & 0 \\ 0 & 0 & s_z & 0 \\ 0 & 0 & 0 & 1 \end{pmatrix} \qquad R_y = \begin{pmatrix} \cos\theta & 0 & \sin\theta & 0 \\ 0 & 1 & 0 & 0 \\ -\sin\theta & 0 & \cos\theta & 0 \\ 0 & 0 & 0 & 1 \end{pmatrix}$$
      @{end}
  - {id: move-3d, with: {p: [1, 2, 3], d: [4, -2, 1]}, room: 0}
  - {id: scale-3d, with: {p: [1, 2, 3], s: [2, 3, 4]}, room: 0}
  - {id: rotate-y, with: {p: [1, 0, 0], a: 90}, room: 0}
  - text:
      en: |
        ### The world matrix
        A model is built round its own origin. To put it in the world, scale it, turn it, and move it last: $@{order("S", "R", "T")}$. Scales and turns always act about the origin, so they must be done while the model is still there.
      ja: |
        ### ワールド行列
        モデルは自分の原点のまわりに作られている。ワールドに置くには、拡大縮小、回転、最後に平行移動の順で、$@{order("S", "R", "T")}$ とする。拡大縮小と回転はいつも原点が中心なので、モデルが原点にあるうちに済ませる。
      th: |
        ### เมทริกซ์โลก
        โมเดลถูกสร้างไว้รอบจุดกำเนิดของตัวเอง เมื่อจะวางในโลก ให้ย่อขยาย หมุน แล้วเลื่อนเป็นขั้นสุดท้าย คือ $@{order("S", "R", "T")}$ การย่อขยายและการหมุนทำรอบจุดกำเนิดเสมอ จึงต้องทำขณะที่โมเดลยังอยู่ที่จุดกำเนิด
  - {id: scale-rotate-move-3d, with: {p: [1, 2, 3], k: 2, a: 90, d: [3, 1, 2]}, room: 0}
  - {id: orbit-or-spin, with: {p: [1, 0, 0], d: [5, 0, 0], a: 90}}
