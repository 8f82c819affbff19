# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  person:
    - "{人工|人工客服|客服|真人|人工服务|客服人员|工作人员|经理}"
    - "{转人工|轉人工|我要人工服务|请帮我转人工客服|我想和真人说话|我要找客服|接人工}"
  repeat:
    - "{再说一遍|重复|重复一遍|你说什么|什么|没听清|我没听清楚}"
  cancel:
    - "{取消|算了|不办了}"
  greeting: [您好]
  language: [中文, 普通话]

other:
  - "{我要交费|取消我的订单|取消闹钟|我不要人工客服|客服几点上班|我的卡丢了|今天天气怎么样|我要转账|重复播放这首歌|什么时候到|我想订一张桌子|是的|不|谢谢}"

leads: [我要, 我想, 帮我, 给我, 可以]
people: [人工, 人工客服, 客服, 真人, 人工服务, 客服人员, 工作人员, 经理]
reaching: [转, 转接, 转到, 找, 轉, X说话, X通话, X沟通]
languages: {zh: [中文, 普通话]}
