# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": نعم, "no": لا}

phrases:
  firm_yes: [نعم, أيوه, أيوة, ايوا]
  soft_yes: [أجل, صحيح, صح, تمام, حسنا, طيب, موافق, موافقة, أوافق, أكيد, بالتأكيد, طبعا, مضبوط, ماشي, تابع, لا مانع, أوكي, ok]
  firm_no: [لا, كلا, لأ, خطأ, غلط, غير صحيح]
  unsure: [لا أعرف, لا أدري, ربما, يمكن, إن شاء الله]
  negation: [لم, لن, ليس, مش, غير, ما]
  padding: [شكرا, من فضلك, لو سمحت, جزيلا, رجاء, هذا]

buts: [لكن, ولكن, بس]
