# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": כן, "no": לא}

phrases:
  firm_yes: [כן]
  soft_yes: [נכון, בסדר, בטח, בוודאי, בהחלט, בדיוק, מאשר, מאשרת, מסכים, מסכימה, סבבה, מעולה, מצוין, אוקיי, קדימה, אין בעיה, ok]
  firm_no: [לא, ממש לא, טעות]
  unsure: [לא יודע, לא יודעת, לא בטוח, לא בטוחה, אולי]
  negation: [אל, אין]
  padding: [תודה, תודה רבה, בבקשה, זה, גמור]

buts: [אבל]
