# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [หยุดส่งข้อความ, ยกเลิกรับข้อความ, ไม่รับข้อความ]
padding: [ค่ะ, ครับ, กรุณา]

wrote: [เขียนว่า]
from: [จาก]
headers: [ส่ง, วันที่, ถึง, เรื่อง]
original: [ข้อความต้นฉบับ]
forwarded: [ข้อความที่ส่งต่อ]
closings: [ขอแสดงความนับถือ, ขอบคุณ]
sent_from: [ส่งจาก]
absent: [ตอบกลับอัตโนมัติ]
