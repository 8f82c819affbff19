# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [lütfen, teşekkürler, teşekkür ederim, sağ olun, efendim, bu, merhaba]
thanks: [lütfen, teşekkürler, teşekkür ederim]
alternatives: [veya]
joins: [ama, fakat, ancak]
negations: [değil, istemiyorum, yok, istemem]
