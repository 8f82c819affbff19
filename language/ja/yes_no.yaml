# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": はい, "no": いいえ}

phrases:
  firm_yes: [はい, そうです, ええ]
  soft_yes: [うん, そう, お願いします, おねがいします, それでお願いします, 合っています, 合ってます, 間違いありません, 間違いないです, 問題ありません, 問題ないです, その通り, 了解, わかりました, 進めてください, もちろん, ok,
    オッケー]
  firm_no: [いいえ, いえ, いや, ううん, 違います, ちがいます, 違う, だめ, やめます, やめてください, 結構です, いりません]
  unsure: [わかりません, わからない, たぶん, 多分, かも, そうですか, そうですね]
  negation: [ない, ません, 不要]
  padding: [ありがとう, ありがとうございます, ください, どうも, です, ね, よ, あの, すみません, えっと]

buts: [でも, けど, しかし]
