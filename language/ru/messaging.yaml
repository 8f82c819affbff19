# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [стоп, отписаться, не пишите мне, не присылайте сообщения]
padding: [пожалуйста, больше, спасибо]
start: [старт]

wrote: [написал, написала, пишет]
from: [от, от кого]
headers: [отправлено, дата, кому, тема, копия]
original: [исходное сообщение]
forwarded: [пересылаемое сообщение, пересланное сообщение]
closings: [с уважением, спасибо]
sent_from: [отправлено с iphone, отправлено с моего, отправлено из]
absent: [автоматический ответ, автоответ]
