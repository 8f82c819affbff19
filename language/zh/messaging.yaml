# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [退订, 退訂, 不要再发消息, 请不要再发消息, 别再发了]
padding: [请, 谢谢]

wrote: [写道, 寫道]
from: [发件人, 寄件者]
headers: [发送时间, 时间, 日期, 收件人, 抄送, 主题, 收件者, 主旨]
original: [原始邮件, 原始郵件]
forwarded: [转发的邮件, 转发邮件]
closings: [此致, 谢谢]
sent_from: [发自我的]
absent: [自动回复, 自动答复, 自動回覆]
