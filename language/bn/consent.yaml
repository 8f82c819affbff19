# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [হ্যাঁ, হ্যা, হাঁ]
assent: [জি, জ্বি, জী, ঠিক, ঠিক আছে, সঠিক, অবশ্যই, আচ্ছা, করুন, করে দিন, ওকে, ok]
filler: [ধন্যবাদ, দয়া করে, অনুগ্রহ করে, প্লিজ, এটা]
doubts: [না, জি না, জ্বি না, ভুল, ঠিক না, ঠিক নয়, ঠিক নেই, জানি না, হয়তো, বোধহয়, নয়, নেই, কিন্তু, তবে, কি, কী, পরে, দাঁড়ান, যদি, আগে]
undoing: [বাতিল, বন্ধ]
options: [অথবা]
