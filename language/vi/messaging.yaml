# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [ngừng nhắn tin, đừng nhắn tin, không nhận tin nhắn]
padding: [xin, làm ơn, nữa, cho tôi, cảm ơn]

wrote: [đã viết]
from: [từ]
headers: [đã gửi, ngày, đến, tới, chủ đề]
original: [thư gốc]
forwarded: [thư đã chuyển tiếp]
closings: [trân trọng, cảm ơn]
sent_from: [được gửi từ]
absent: [trả lời tự động]
