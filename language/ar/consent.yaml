# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [نعم, أيوه, أيوة, ايوا]
assent: [أجل, صحيح, صح, تمام, حسنا, طيب, موافق, موافقة, أوافق, أكيد, بالتأكيد, طبعا, مضبوط, ماشي, تابع, لا مانع, أوكي, ok]
filler: [شكرا, من فضلك, لو سمحت, جزيلا, رجاء, هذا]
doubts: [لا, كلا, لأ, خطأ, غلط, غير صحيح, لا أعرف, لا أدري, ربما, يمكن, إن شاء الله, لم, لن, ليس, مش, غير, ما, لكن, ولكن, بس, هل, انتظر,
  لحظة, إذا, لاحقا]
undoing: [إلغاء, ألغي, حذف]
options: [أو]
