# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [ধন্যবাদ, দয়া করে, অনুগ্রহ করে, প্লিজ, এটা, হ্যালো]
thanks: [ধন্যবাদ, দয়া করে, অনুগ্রহ করে]
alternatives: [অথবা]
joins: [কিন্তু, তবে]
negations: [না, নয়, নেই]
