title:
  en: Writing the formula
  ja: 式で表す
  th: เขียนเป็นสูตร
subtitle:
  en: Maths for games
  ja: ゲーム数学
  th: คณิตศาสตร์สำหรับเกม
preamble:
  en: |
    A game needs a formula, which works for every frame and every angle. Where a form is named beside a blank, give the answer in that form. Elsewhere, any equal formula is right. To check one, put in an easy value such as $t = 0$.
  ja: |
    ゲームのプログラムには、どのフレームでも、どの角度でも使える式が必要である。解答欄の横に形の指定があれば、その形で答えること。指定がなければ、等しい式はどれも正解とする。$t = 0$ などの簡単な値を代入すると検算できる。
  th: |
    โปรแกรมเกมต้องใช้สูตรที่ใช้ได้กับทุกเฟรมและทุกมุม ถ้าข้างช่องคำตอบระบุรูปแบบไว้ ให้ตอบในรูปแบบนั้น ถ้าไม่ระบุ สูตรใดที่เท่ากันก็ถือว่าถูก ตรวจสูตรได้โดยแทนค่าง่าย ๆ เช่น $t = 0$
problems:
  - drone-line
  - spin-in-theta
  - camera-follow
  - drop-formula
  - aiming-arc
  - shield-orbit
  - sweeping-camera
  - oncoming-kart
  - tune-the-crit
  - midpoint-test
  - bezier-formula
  - time-of-impact
