# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [ครับ, ค่ะ, ขอบคุณ, คะ, นะ, เลย, หน่อย, แล้ว, ด้วย, สวัสดีค่ะ]
thanks: [ครับ, ค่ะ, ขอบคุณ]
alternatives: [หรือ]
joins: [แต่]
negations: [ไม่, อย่า]
