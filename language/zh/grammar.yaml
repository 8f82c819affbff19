# Model-written. The small words that give a sentence its shape. See the English file.

fillers: [谢谢, 谢谢你, 请, 謝謝, 麻烦了, 啊, 吧, 呀, 了, 的, 那, 就这样, 一下, 您好]
thanks: [谢谢, 谢谢你, 请]
alternatives: [或]
joins: [但是, 不过, 可是]
negations: [不, 没, 沒, 别]
