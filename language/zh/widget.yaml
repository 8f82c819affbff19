# What the chat and call widget itself shows. Written by a language model.
labels:
  title: 需要帮助吗？
  open: 打开聊天
  close: 最小化聊天
  unread: 新消息
  conversation: 对话
  message: 请输入消息
  send: 发送
  sending: 正在发送…
  failed: 未发送
  too_long: 每条消息最多 2000 个字符。
  you: 您
  agent: AI 助手
  operator: 人工客服
  typing: 正在输入
  helpful: 有帮助
  unhelpful: 没有帮助
  connecting: 正在连接…
  reconnecting: 正在重新连接…
  unavailable: 聊天暂时不可用。
  retry: 重试
  waiting: 正在等待人工客服
  position: 您当前排在第 ${position} 位。
  elsewhere: 此聊天已在另一个标签页中打开。
  here: 在此继续
  really_end: 要结束此聊天吗？
  "yes": 是，结束
  "no": 否
  ended: 此聊天已结束。
  end: 结束聊天
  again: 开始新的聊天
  form_sent: 表单已发送
  next_page: 下一步
  previous_page: 上一步
  call: 致电我们
  connected: 通话中
  on_hold: 通话保持中
  hang_up: 挂断
  mute: 静音
  keypad: 拨号键盘
  captions: 字幕
  call_ended: 通话已结束
  back: 返回聊天
  call_failed: 无法接通电话。
  no_microphone: 请允许此网站使用您的麦克风，然后重试。
  attach: 添加附件
  file_too_large: 文件不能超过 10 MB。
  file_type: 请发送图片、文档、音频或视频。
  too_many_files: 无法再发送更多文件。
