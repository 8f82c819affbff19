# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [はい, そうです, ええ]
assent: [うん, そう, お願いします, おねがいします, それでお願いします, 合っています, 合ってます, 間違いありません, 間違いないです, 問題ありません, 問題ないです, その通り, 了解, わかりました, 進めてください, もちろん, ok, オッケー]
filler: [ありがとう, ありがとうございます, ください, どうも, です, ね, よ, あの, すみません, えっと]
doubts: [いいえ, いえ, いや, ううん, 違います, ちがいます, 違う, だめ, やめます, やめてください, 結構です, いりません, わかりません, わからない, たぶん, 多分, かも, そうですか, そうですね, ない, ません, 不要, でも, けど,
  しかし, か, 待って, ちょっと, いいです, 大丈夫]
undoing: [取消, キャンセル, 解約, 削除]
options: [または]
