# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": 是, "no": 不是}

phrases:
  firm_yes: [是的, 对的, 没错, 是啊, 沒錯]
  soft_yes: [是, 对, 對, 好, 好的, 行, 可以, 嗯, 确认, 確認, 确定, 同意, 正确, 没问题, 沒問題, 当然, 继续, ok]
  firm_no: [不, 不是, 不对, 不對, 不要, 不用, 不行, 不好, 不可以, 没有, 错了, 否]
  unsure: [不知道, 不确定, 不清楚, 可能, 也许, 是不是, 对不起, 好像]
  negation: [没, 沒, 别]
  padding: [谢谢, 谢谢你, 请, 謝謝, 麻烦了, 啊, 吧, 呀, 了, 的, 那, 就这样, 一下]

buts: [但是, 不过, 可是]
