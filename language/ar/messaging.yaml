# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [إيقاف الرسائل, ايقاف الرسائل, لا أريد رسائل, لا ترسلوا لي رسائل]
padding: [من فضلك, رجاء, شكرا]

wrote: [كتب]
from: [من]
headers: [تاريخ الإرسال, التاريخ, إلى, الموضوع]
original: [الرسالة الأصلية]
forwarded: [رسالة معاد توجيهها]
closings: [مع التحية, تحياتي, شكرا]
sent_from: [أرسلت من]
absent: [رد تلقائي]
