# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [כן]
assent: [נכון, בסדר, בטח, בוודאי, בהחלט, בדיוק, מאשר, מאשרת, מסכים, מסכימה, סבבה, מעולה, מצוין, אוקיי, קדימה, אין בעיה, ok]
filler: [תודה, תודה רבה, בבקשה, זה, גמור]
doubts: [לא, ממש לא, טעות, לא יודע, לא יודעת, לא בטוח, לא בטוחה, אולי, אל, אין, אבל, רגע, אם, האם, אחר כך]
undoing: [לבטל, ביטול, למחוק]
options: [או]
