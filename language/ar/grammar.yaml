# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [شكرا, من فضلك, لو سمحت, جزيلا, رجاء, هذا, مرحبًا]
thanks: [شكرا, من فضلك, لو سمحت]
alternatives: [أو]
joins: [لكن, ولكن, بس]
negations: [لا, لم, لن, ليس, مش, غير, ما]
