# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: مرحبًا. كيف يمكنني مساعدتكم؟
  fallback: عذرًا، لم أفهم ذلك. يرجى قوله بطريقة أخرى.
  partial_match: هل المقصود ${choices}؟
  error: عذرًا، حدث خطأ من جهتي.
  feedback: شكرًا على ملاحظاتكم.
  goodbye: شكرًا لكم. مع السلامة.
  handover: سأحوّلكم إلى أحد الموظفين.
  no_target: عذرًا، لا يوجد موظف متاح الآن. بماذا يمكنني مساعدتكم أيضًا؟
  handover_failed: عذرًا، تعذّر التحويل. بماذا يمكنني مساعدتكم أيضًا؟
  no_input: عذرًا، لم أسمع شيئًا.
  no_input_end: ما زلت لا أسمعكم، لذا سأنهي المكالمة. مع السلامة.
  time_up: عذرًا، بلغت المكالمة حدها الزمني. يرجى الاتصال مجددًا. مع السلامة.
  apology: عذرًا، أواجه مشكلة تقنية.
  comfort: ["لحظة من فضلكم.", "شكرًا على انتظاركم."]
  too_long: الرسالة طويلة. الحد الأقصى للأحرف هو ${limit}.
  use_keys: يرجى استخدام لوحة المفاتيح.
  use_voice: يرجى قول الإجابة.
  # Built-in intents.
  greeting: مرحبًا.
  how_can_i_help: كيف يمكنني مساعدتكم؟
  thanks: على الرحب والسعة.
  anything_else: هل يمكنني مساعدتكم في شيء آخر؟
  cancelled: حسنًا، تم الإلغاء. بماذا يمكنني مساعدتكم أيضًا؟
  nothing_to_cancel: حسنًا. كيف يمكنني مساعدتكم؟
  start_over: حسنًا. لنبدأ من جديد.
  waiting: بالتأكيد، خذوا وقتكم.
  why: أحتاج إلى ذلك لمعالجة طلبكم.
  why_verify: أحتاج إلى ذلك للتحقق من هويتكم وحماية بياناتكم.
  dont_know: لا بأس.
  cannot_do_without: عذرًا، لا يمكنني المتابعة دون ذلك.
  go_ahead: بالتأكيد. ما سؤالكم؟
  robot: أنا مساعد آلي، ولست شخصًا.
  cannot_go_back: عذرًا، اكتملت تلك الخطوة ولا يمكن تغييرها.
  no_other_choice: عذرًا، هذه هي الخيارات المتاحة فقط.
  resume: لنعد إلى ما كنا فيه.
  # Forms.
  retry: عذرًا، لم أفهم ذلك.
  retry_digits: عدد الأرقام المطلوب هو ${length}.
  go_on: وما البقية؟
  gave_up: عذرًا، لا أستطيع فهم ذلك.
  which: هل المقصود ${choices}؟
  read_back: سجّلت ${value}. هل هذا صحيح؟
  updated: حسنًا، ${value}.
  what_to_change: ما المطلوب تغييره؟
  yes_or_no: يرجى الإجابة بنعم أو لا.
  # Choices, buttons and lists.
  press_choice: يرجى قول ${choice}، أو الضغط على ${key}.
  say_choice: يمكنكم قول ${choices}.
  choose: اختيار
  or: أو
  "yes": نعم
  "no": لا
  # Limits and queues.
  limit: عذرًا، لا يمكنني الرد على مزيد من الرسائل الآن.
  queue_waiting: سنخدمكم في أقرب وقت.
  queue_next: دوركم هو التالي.
  queue_position: ترتيبكم في الانتظار هو ${position}.
  operator_lost: عذرًا، انقطع الاتصال بالموظف. دوركم هو التالي.
  nobody_available: عذرًا، لا يوجد موظف متاح الآن.
  queue_closed: "نحن خارج ساعات العمل الآن. نفتح مجددًا في ${day} الساعة ${time} (بتوقيت ${zone})."
  leave_contact: لنتواصل معكم، يرجى إرسال البريد الإلكتروني أو رقم الهاتف.
  offer_callback: لنعاود الاتصال بكم، يرجى الضغط على 1.
  enter_number: يرجى إدخال رقم الهاتف ثم الضغط على المربع.
  contact_taken: شكرًا لكم. سنتواصل معكم.
  contact_failed: عذرًا، تعذّر تسجيل ذلك.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: سيتم تسجيل هذه المكالمة.
  recording_consent: للموافقة على تسجيل المكالمة، يرجى الضغط على ${key}.
  # To a person whom a call is transferred to.
  accept_call: لاستلام المكالمة، يرجى الضغط على ${key}.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: مرحبًا، هذه مكالمة آلية.
  voicemail: نأسف لعدم تمكننا من الوصول إليك. مع السلامة.
  screening: يرجى تحويلي إلى صاحب هذا الرقم.
  do_not_call: مفهوم. لن نتصل بك مرة أخرى.
  # The survey: in writing, on a call, and after a rating.
  survey: "قبل أن تغادر، ما مدى رضاك؟ من 1 لغير راضٍ إطلاقًا إلى 5 لراضٍ جدًا."
  survey_call: "قبل أن تغادر، ما مدى رضاك؟ من 1 لغير راضٍ إطلاقًا إلى 5 لراضٍ جدًا. يرجى قول الرقم أو الضغط عليه."
  survey_thanks: "شكرًا لتقييمك. مع السلامة."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "لن تصلكم رسائل أخرى منا. أرسلوا START لتلقيها من جديد."
  file_only: "وصلتني رسالتكم، لكن يمكنني قراءة النص فقط. يرجى كتابة ما تحتاجون إليه."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: عذرًا، لا يمكنني المساعدة في ذلك.
  off_topic: عذرًا، لا يمكنني المساعدة في ذلك. بماذا يمكنني مساعدتكم أيضًا؟
  no_source: عذرًا، ليست لدي معلومات عن ذلك.
  confirm: "للتأكيد: ${details}. هل أتابع؟"
  action_done: تم ذلك.
  action_failed: لم تتم العملية، أو تعذّر تأكيدها.
  already_done: سبق أن نفّذت ذلك مرة.
  # What a briefing calls a caller who withholds their number.
  unknown_number: رقم مجهول
  # The labels of the summary that an operator gets.
  summary_reason: السبب
  summary_caller: العميل
  summary_agent: المساعد
  summary_operator: الموظف

# What a prompt calls the keys that are not digits.
keys: {"*": النجمة, "#": المربع}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [مع السلامة, وداعا, شكرا]
