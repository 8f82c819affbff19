# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: สวัสดีค่ะ มีอะไรให้ช่วยคะ
  fallback: ขออภัยค่ะ ไม่เข้าใจที่แจ้งมา กรุณาพูดอีกแบบหนึ่งค่ะ
  partial_match: หมายถึง ${choices} ใช่ไหมคะ
  error: ขออภัยค่ะ ระบบเกิดข้อผิดพลาด
  feedback: ขอบคุณสำหรับความคิดเห็นค่ะ
  goodbye: ขอบคุณค่ะ สวัสดีค่ะ
  handover: กำลังโอนสายไปยังเจ้าหน้าที่ค่ะ
  no_target: ขออภัยค่ะ ขณะนี้ไม่มีเจ้าหน้าที่ว่าง มีอะไรให้ช่วยอีกไหมคะ
  handover_failed: ขออภัยค่ะ โอนสายไม่สำเร็จ มีอะไรให้ช่วยอีกไหมคะ
  no_input: ขออภัยค่ะ ไม่ได้ยินเสียง
  no_input_end: ยังไม่ได้ยินเสียง จึงขอวางสายนะคะ สวัสดีค่ะ
  time_up: ขออภัยค่ะ สายนี้ครบกำหนดเวลาแล้ว กรุณาโทรมาใหม่ สวัสดีค่ะ
  apology: ขออภัยค่ะ ระบบขัดข้อง
  comfort: ["กรุณารอสักครู่ค่ะ", "ขอบคุณที่รอค่ะ"]
  too_long: กรุณาพิมพ์ไม่เกิน ${limit} ตัวอักษรค่ะ
  use_keys: กรุณากดปุ่มบนโทรศัพท์ค่ะ
  use_voice: กรุณาพูดคำตอบค่ะ
  # Built-in intents.
  greeting: สวัสดีค่ะ
  how_can_i_help: มีอะไรให้ช่วยคะ
  thanks: ยินดีค่ะ
  anything_else: มีอะไรให้ช่วยเพิ่มเติมไหมคะ
  cancelled: ยกเลิกแล้วค่ะ มีอะไรให้ช่วยอีกไหมคะ
  nothing_to_cancel: ได้ค่ะ มีอะไรให้ช่วยคะ
  start_over: ได้ค่ะ เริ่มใหม่นะคะ
  waiting: ได้ค่ะ ไม่ต้องรีบนะคะ
  why: ต้องใช้ข้อมูลนี้เพื่อดำเนินการค่ะ
  why_verify: ต้องใช้เพื่อยืนยันตัวตนและปกป้องข้อมูลของท่านค่ะ
  dont_know: ไม่เป็นไรค่ะ
  cannot_do_without: ขออภัยค่ะ ดำเนินการต่อไม่ได้หากไม่มีข้อมูลนี้
  go_ahead: ได้ค่ะ ต้องการทราบเรื่องใดคะ
  robot: นี่คือผู้ช่วยอัตโนมัติ ไม่ใช่คนค่ะ
  cannot_go_back: ขออภัยค่ะ ขั้นตอนนั้นเสร็จแล้วและแก้ไขไม่ได้
  no_other_choice: ขออภัยค่ะ มีตัวเลือกเพียงเท่านี้
  resume: กลับมาที่เรื่องเดิมนะคะ
  # Forms.
  retry: ขออภัยค่ะ ไม่เข้าใจที่แจ้งมา
  retry_digits: กรุณาแจ้งตัวเลข ${length} หลักค่ะ
  go_on: กรุณาแจ้งส่วนที่เหลือค่ะ
  gave_up: ขออภัยค่ะ ยังไม่สามารถเข้าใจได้
  which: หมายถึง ${choices} ใช่ไหมคะ
  read_back: ข้อมูลคือ ${value} ถูกต้องไหมคะ
  updated: ได้ค่ะ ${value}
  what_to_change: ต้องการแก้ไขอะไรคะ
  yes_or_no: กรุณาตอบว่าใช่หรือไม่ใช่ค่ะ
  # Choices, buttons and lists.
  press_choice: พูดว่า ${choice} หรือกด ${key}
  say_choice: ท่านสามารถพูดว่า ${choices}
  choose: เลือก
  or: หรือ
  "yes": ใช่
  "no": ไม่ใช่
  # Limits and queues.
  limit: ขออภัยค่ะ ขณะนี้ตอบข้อความเพิ่มไม่ได้
  queue_waiting: เจ้าหน้าที่จะให้บริการโดยเร็วที่สุดค่ะ
  queue_next: ท่านเป็นคิวถัดไปค่ะ
  queue_position: ท่านอยู่ในคิวที่ ${position} ค่ะ
  operator_lost: ขออภัยค่ะ สายของเจ้าหน้าที่หลุด ท่านเป็นคิวถัดไปค่ะ
  nobody_available: ขออภัยค่ะ ขณะนี้ไม่มีเจ้าหน้าที่ว่าง
  queue_closed: "ขณะนี้อยู่นอกเวลาทำการ เราจะเปิดอีกครั้งวันที่ ${day} เวลา ${time} (เวลา ${zone}) ค่ะ"
  leave_contact: หากต้องการให้ติดต่อกลับ กรุณาส่งอีเมลหรือเบอร์โทรศัพท์ค่ะ
  offer_callback: หากต้องการให้โทรกลับ กด 1
  enter_number: กรุณากดเบอร์โทรศัพท์ ตามด้วยเครื่องหมายสี่เหลี่ยม
  contact_taken: ขอบคุณค่ะ เราจะติดต่อกลับค่ะ
  contact_failed: ขออภัยค่ะ บันทึกข้อมูลไม่สำเร็จ
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: การสนทนานี้จะถูกบันทึกเสียง
  recording_consent: หากยินยอมให้บันทึกเสียง กด ${key}
  # To a person whom a call is transferred to.
  accept_call: กด ${key} เพื่อรับสาย
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: สวัสดีค่ะ นี่คือสายโทรอัตโนมัติ
  voicemail: ขออภัยที่ติดต่อคุณไม่ได้ สวัสดีค่ะ
  screening: กรุณาโอนสายให้เจ้าของหมายเลขนี้ค่ะ
  do_not_call: รับทราบค่ะ เราจะไม่โทรหาคุณอีก
  # The survey: in writing, on a call, and after a rating.
  survey: "ก่อนจบการสนทนา คุณพึงพอใจเพียงใด 1 คือน้อยที่สุด 5 คือมากที่สุด"
  survey_call: "ก่อนจบการสนทนา คุณพึงพอใจเพียงใด 1 คือน้อยที่สุด 5 คือมากที่สุด กรุณาพูดหรือกดตัวเลข"
  survey_thanks: "ขอบคุณสำหรับการประเมิน สวัสดี"
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "เราจะไม่ส่งข้อความถึงคุณอีก หากต้องการรับอีกครั้ง กรุณาส่ง START ค่ะ"
  file_only: "ได้รับข้อความแล้วค่ะ แต่อ่านได้เฉพาะตัวอักษร กรุณาพิมพ์สิ่งที่ต้องการค่ะ"

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: ขออภัยค่ะ ไม่สามารถช่วยเรื่องนี้ได้
  off_topic: ขออภัยค่ะ ไม่สามารถช่วยเรื่องนี้ได้ มีอะไรให้ช่วยอีกไหมคะ
  no_source: ขออภัยค่ะ ไม่มีข้อมูลเรื่องนี้
  confirm: ขอยืนยัน ${details}. ดำเนินการต่อไหมคะ
  action_done: เรียบร้อยแล้วค่ะ
  action_failed: รายการไม่สำเร็จ หรือยืนยันไม่ได้ค่ะ
  already_done: รายการนี้ทำไปแล้วหนึ่งครั้งค่ะ
  # What a briefing calls a caller who withholds their number.
  unknown_number: หมายเลขที่ไม่รู้จัก
  # The labels of the summary that an operator gets.
  summary_reason: เรื่อง
  summary_caller: ลูกค้า
  summary_agent: ผู้ช่วย
  summary_operator: เจ้าหน้าที่

# What a prompt calls the keys that are not digits.
keys: {"*": ดอกจัน, "#": สี่เหลี่ยม}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [ลาก่อน, ขอบคุณ]
