# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": हाँ, "no": नहीं}

phrases:
  firm_yes: [हाँ, हा, जी हाँ, हाँजी, haan, ji haan]
  soft_yes: [ठीक, ठीक है, सही, सही है, बिल्कुल, बिलकुल, ज़रूर, कर दीजिए, कर दो, आगे बढ़िए, ओके, ok, theek hai]
  firm_no: [नहीं, नही, ना, जी नहीं, बिल्कुल नहीं, ग़लत, ग़लत है, सही नहीं, ठीक नहीं, nahi, nahin]
  unsure: [पता नहीं, शायद, मालूम नहीं]
  negation: [मत, न]
  padding: [धन्यवाद, शुक्रिया, कृपया, जी, यह, है, प्लीज़]

buts: [लेकिन, पर, मगर]
