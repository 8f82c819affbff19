# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{喂|你好|喂你好|哪位|是我|请讲}"
  mailbox:
    - "{请在提示音后留言|您拨打的电话暂时无法接通|您拨打的电话已关机|已转至语音信箱|请稍后再拨}"

stop_calling:
  fitting:
    - "{不要再给我打电话了|别再打来了|不要再联系我|把我的号码从名单里删掉|我不想再接到你们的电话|别再骚扰我}"
  unfitting:
    - "{晚点再给我打电话|明天再打来|早上不要打电话|不|不用了|没有人给我打电话|我不想付款|删除我的提醒|提醒我给妈妈打电话|不要了}"
