# Advice (Markdown) for the exercise practice.TurnToward.
long-way:
  en: '`target - heading` can be the long way round. Wrap it before you limit it.'
  ja: '`target - heading` のままでは遠回りになることがあります。制限する前に ±180° の範囲に直しましょう。'
  th: '`target - heading` อาจเป็นทางอ้อม ให้ปรับมุมเข้าช่วง ±180° ก่อนแล้วจึงจำกัดค่า'
no-limit:
  en: 'Your turret snaps to the target. It may turn by `limit` at most.'
  ja: '砲台が一瞬で目標を向いています。1 回に回れるのは `limit` までです。'
  th: 'ป้อมปืนหันไปถึงเป้าหมายทันที แต่หมุนได้ครั้งละไม่เกิน `limit`'
one-limit:
  en: 'A turn can be negative. Hold it between `-limit` and `limit`.'
  ja: '回転角は負のこともあります。`-limit` 以上 `limit` 以下に制限しましょう。'
  th: 'มุมหมุนอาจเป็นลบ ให้จำกัดไว้ระหว่าง `-limit` กับ `limit`'
overshoots:
  en: 'Your turret always turns by the whole limit, so it swings past a near target. Turn only as far as is needed.'
  ja: 'いつも上限いっぱいに回るので、近い目標を通り過ぎてしまいます。必要な分だけ回しましょう。'
  th: 'ป้อมปืนหมุนเต็มขีดจำกัดทุกครั้ง จึงเลยเป้าหมายที่อยู่ใกล้ ให้หมุนเท่าที่จำเป็น'
turns-away:
  en: 'Your turret turns away. The turn is `target - heading`, not the reverse.'
  ja: '砲台が逆向きに回っています。回転角は `target - heading` で、その逆ではありません。'
  th: 'ป้อมปืนหันหนีเป้าหมาย มุมหมุนคือ `target - heading` ไม่ใช่กลับกัน'
turn-alone:
  en: 'That is the turn. Add it to `heading`, and return the new heading.'
  ja: 'それは回転角です。`heading` に足して、新しい向きを返しましょう。'
  th: 'นั่นคือมุมที่หมุน ให้บวกกับ `heading` แล้วคืนค่าทิศใหม่'
