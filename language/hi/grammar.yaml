# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [धन्यवाद, शुक्रिया, कृपया, जी, यह, है, प्लीज़, नमस्ते]
thanks: [धन्यवाद, शुक्रिया, कृपया]
alternatives: [या]
joins: [लेकिन, पर, मगर]
negations: [नहीं, मत, न]
