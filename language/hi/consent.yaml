# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [हाँ, हा, जी हाँ, हाँजी, haan, ji haan]
assent: [ठीक, ठीक है, सही, सही है, बिल्कुल, बिलकुल, ज़रूर, कर दीजिए, कर दो, आगे बढ़िए, ओके, ok, theek hai]
filler: [धन्यवाद, शुक्रिया, कृपया, जी, यह, है, प्लीज़]
doubts: [नहीं, नही, ना, जी नहीं, बिल्कुल नहीं, ग़लत, ग़लत है, सही नहीं, ठीक नहीं, nahi, nahin, पता नहीं, शायद, मालूम नहीं, मत, न, लेकिन, पर,
  मगर, क्या, रुकिए, बाद, अगर, पहले]
undoing: [रद्द, कैंसल, बंद]
options: [या]
