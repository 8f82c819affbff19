# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [是的, 对的, 没错, 是啊, 沒錯]
assent: [是, 对, 對, 好, 好的, 行, 可以, 嗯, 确认, 確認, 确定, 同意, 正确, 没问题, 沒問題, 当然, 继续, ok]
filler: [谢谢, 谢谢你, 请, 謝謝, 麻烦了, 啊, 吧, 呀, 了, 的, 那, 就这样, 一下]
doubts: [不, 不是, 不对, 不對, 不要, 不用, 不行, 不好, 不可以, 没有, 错了, 否, 不知道, 不确定, 不清楚, 可能, 也许, 是不是, 对不起, 好像, 没, 沒, 别, 但是, 不过, 可是, 吗, 嗎, 呢, 等, 先, 再, 如果, 算了]
undoing: [取消, 删除]
options: [或]
