# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [ありがとう, ありがとうございます, ください, どうも, です, ね, よ, あの, すみません, えっと, こんにちは]
thanks: [ありがとう, ありがとうございます, ください]
alternatives: [または]
joins: [でも, けど, しかし]
negations: [ない, ません, 不要]
