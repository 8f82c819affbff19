# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [mesaj istemiyorum, mesaj göndermeyin]
padding: [lütfen, artık, bana, teşekkürler]

wrote: [yazdı]
from: [kimden, gönderen]
headers: [gönderildi, tarih, kime, konu]
original: [özgün ileti, orijinal mesaj]
forwarded: [iletilen ileti, yönlendirilen ileti]
closings: [saygılarımla, iyi çalışmalar, teşekkürler]
sent_from: [iphoneumdan gönderildi]
absent: [otomatik yanıt]
