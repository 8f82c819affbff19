# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [evet]
assent: [tamam, tamamdır, doğru, doğrudur, olur, peki, tabii, tabii ki, elbette, aynen, kesinlikle, onaylıyorum, kabul ediyorum, uygun,
  devam edin, sorun yok, ok]
filler: [lütfen, teşekkürler, teşekkür ederim, sağ olun, efendim, bu]
doubts: [hayır, yok, olmaz, yanlış, istemiyorum, doğru değil, uygun değil, tabii ki hayır, bilmiyorum, belki, emin değilim, galiba, değil,
  istemem, ama, fakat, ancak, mi, mu, sonra, önce, bekleyin, kalsın]
undoing: [iptal, sil, kapat]
options: [veya]
