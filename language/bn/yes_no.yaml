# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": হ্যাঁ, "no": না}

phrases:
  firm_yes: [হ্যাঁ, হ্যা, হাঁ]
  soft_yes: [জি, জ্বি, জী, ঠিক, ঠিক আছে, সঠিক, অবশ্যই, আচ্ছা, করুন, করে দিন, ওকে, ok]
  firm_no: [না, জি না, জ্বি না, ভুল, ঠিক না, ঠিক নয়, ঠিক নেই]
  unsure: [জানি না, হয়তো, বোধহয়]
  negation: [নয়, নেই]
  padding: [ধন্যবাদ, দয়া করে, অনুগ্রহ করে, প্লিজ, এটা]

buts: [কিন্তু, তবে]
