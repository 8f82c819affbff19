# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": evet, "no": hayır}

phrases:
  firm_yes: [evet]
  soft_yes: [tamam, tamamdır, doğru, doğrudur, olur, peki, tabii, tabii ki, elbette, aynen, kesinlikle, onaylıyorum, kabul ediyorum, uygun,
    devam edin, sorun yok, ok]
  firm_no: [hayır, yok, olmaz, yanlış, istemiyorum, doğru değil, uygun değil, tabii ki hayır]
  unsure: [bilmiyorum, belki, emin değilim, galiba]
  negation: [değil, istemem]
  padding: [lütfen, teşekkürler, teşekkür ederim, sağ olun, efendim, bu]

buts: [ama, fakat, ancak]
