# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [ใช่ครับ, ใช่ค่ะ, ใช่แล้ว]
assent: [ใช่, ถูกต้อง, ตกลง, ได้, ยืนยัน, โอเค, ครับผม, ไม่มีปัญหา, ok]
filler: [ครับ, ค่ะ, ขอบคุณ, คะ, นะ, เลย, หน่อย, แล้ว, ด้วย]
doubts: [ไม่, ไม่ใช่, ไม่ได้, ไม่เอา, ไม่ถูก, ผิด, ไม่รู้, ไม่ทราบ, ไม่แน่ใจ, อาจจะ, ใช่ไหม, ได้ไหม, อย่า, แต่, ไหม, มั้ย, เหรอ, เดี๋ยว,
  ก่อน, ถ้า]
undoing: [ยกเลิก]
options: [หรือ]
