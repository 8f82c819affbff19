# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [配信停止, 配信を停止してください, メッセージを送らないでください]
padding: [お願いします]
start: [配信再開]

wrote: [のメール, のメッセージ, 書きました]
from: [差出人, 送信元]
headers: [送信日時, 日付, 宛先, 件名]
original: [元のメッセージ]
forwarded: [転送メッセージ]
closings: [よろしくお願いします, よろしくお願いいたします, 敬具]
sent_from: [iphoneから送信]
absent: [自動応答, 自動返信]
