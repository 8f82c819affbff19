# What the chat and call widget itself shows. Written by a language model.
labels:
  title: ให้เราช่วยไหม
  open: เปิดแชท
  close: ย่อแชท
  unread: ข้อความใหม่
  conversation: การสนทนา
  message: พิมพ์ข้อความ
  send: ส่ง
  sending: กำลังส่ง…
  failed: ส่งไม่สำเร็จ
  too_long: ข้อความยาวได้ไม่เกิน 2,000 ตัวอักษร
  you: คุณ
  agent: ผู้ช่วย AI
  operator: เจ้าหน้าที่
  typing: กำลังพิมพ์
  helpful: มีประโยชน์
  unhelpful: ไม่มีประโยชน์
  connecting: กำลังเชื่อมต่อ…
  reconnecting: กำลังเชื่อมต่อใหม่…
  unavailable: ขณะนี้ไม่สามารถใช้แชทได้
  retry: ลองอีกครั้ง
  waiting: กำลังรอเจ้าหน้าที่
  position: คุณอยู่ในคิวลำดับที่ ${position}
  elsewhere: แชทนี้เปิดอยู่ในแท็บอื่น
  here: ดำเนินการต่อที่นี่
  really_end: จบแชทนี้หรือไม่
  "yes": ใช่ จบแชท
  "no": ไม่
  ended: แชทนี้สิ้นสุดแล้ว
  end: จบแชท
  again: เริ่มแชทใหม่
  form_sent: ส่งแบบฟอร์มแล้ว
  next_page: ถัดไป
  previous_page: ย้อนกลับ
  call: โทรหาเรา
  connected: อยู่ในสาย
  on_hold: พักสาย
  hang_up: วางสาย
  mute: ปิดไมค์
  keypad: แป้นกด
  captions: คำบรรยาย
  call_ended: สิ้นสุดการโทร
  back: กลับไปที่แชท
  call_failed: ไม่สามารถเชื่อมต่อสายได้
  no_microphone: โปรดอนุญาตให้เว็บไซต์นี้ใช้ไมโครโฟน แล้วลองอีกครั้ง
  attach: แนบไฟล์
  file_too_large: ไฟล์มีขนาดได้ไม่เกิน 10 MB
  file_type: ส่งรูปภาพ เอกสาร เสียง หรือวิดีโอ
  too_many_files: ไม่สามารถส่งไฟล์เพิ่มได้
