# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": ใช่, "no": ไม่ใช่}

phrases:
  firm_yes: [ใช่ครับ, ใช่ค่ะ, ใช่แล้ว]
  soft_yes: [ใช่, ถูกต้อง, ตกลง, ได้, ยืนยัน, โอเค, ครับผม, ไม่มีปัญหา, ok]
  firm_no: [ไม่, ไม่ใช่, ไม่ได้, ไม่เอา, ไม่ถูก, ผิด]
  unsure: [ไม่รู้, ไม่ทราบ, ไม่แน่ใจ, อาจจะ, ใช่ไหม, ได้ไหม]
  negation: [อย่า]
  padding: [ครับ, ค่ะ, ขอบคุณ, คะ, นะ, เลย, หน่อย, แล้ว, ด้วย]

buts: [แต่]
