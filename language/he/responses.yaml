# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: שלום. איך אפשר לעזור?
  fallback: סליחה, לא הבנתי. אפשר לנסח אחרת?
  partial_match: האם הכוונה היא ${choices}?
  error: סליחה, אירעה תקלה אצלי.
  feedback: תודה על המשוב.
  goodbye: תודה. להתראות.
  handover: השיחה מועברת לנציג.
  no_target: סליחה, אין נציג זמין כרגע. במה עוד אפשר לעזור?
  handover_failed: סליחה, ההעברה לא הצליחה. במה עוד אפשר לעזור?
  no_input: סליחה, לא שמעתי דבר.
  no_input_end: עדיין לא שומעים, ולכן השיחה תסתיים. להתראות.
  time_up: סליחה, השיחה הגיעה למגבלת הזמן. נא להתקשר שוב. להתראות.
  apology: סליחה, יש תקלה טכנית.
  comfort: ["רגע אחד, בבקשה.", "תודה על ההמתנה."]
  too_long: נא לכתוב עד ${limit} תווים.
  use_keys: נא להשתמש במקשי הטלפון.
  use_voice: נא לומר את התשובה.
  # Built-in intents.
  greeting: שלום.
  how_can_i_help: איך אפשר לעזור?
  thanks: בשמחה.
  anything_else: אפשר לעזור בעוד משהו?
  cancelled: בסדר, ביטלתי. במה עוד אפשר לעזור?
  nothing_to_cancel: בסדר. איך אפשר לעזור?
  start_over: בסדר. נתחיל מחדש.
  waiting: בוודאי, אין לחץ.
  why: זה נדרש לטיפול בבקשה.
  why_verify: זה נדרש לאימות הזהות ולהגנה על הפרטים.
  dont_know: לא נורא.
  cannot_do_without: סליחה, אי אפשר להמשיך בלי זה.
  go_ahead: בוודאי. מה השאלה?
  robot: זהו מענה אוטומטי, לא אדם.
  cannot_go_back: סליחה, השלב הזה הושלם ואי אפשר לשנות אותו.
  no_other_choice: סליחה, אלה האפשרויות היחידות.
  resume: נחזור למקום שבו היינו.
  # Forms.
  retry: סליחה, לא הבנתי.
  retry_digits: נדרשות ${length} ספרות.
  go_on: ומה ההמשך?
  gave_up: סליחה, לא הצלחתי להבין.
  which: האם הכוונה היא ${choices}?
  read_back: רשמתי ${value}. האם זה נכון?
  updated: בסדר, ${value}.
  what_to_change: מה לשנות?
  yes_or_no: נא לענות כן או לא.
  # Choices, buttons and lists.
  press_choice: נא לומר ${choice}, או להקיש ${key}.
  say_choice: אפשר לומר ${choices}.
  choose: בחירה
  or: או
  "yes": כן
  "no": לא
  # Limits and queues.
  limit: סליחה, אי אפשר לענות על הודעות נוספות כרגע.
  queue_waiting: נענה בהקדם האפשרי.
  queue_next: התור הבא הוא שלך.
  queue_position: מקומך בתור הוא ${position}.
  operator_lost: סליחה, החיבור לנציג נותק. התור הבא הוא שלך.
  nobody_available: סליחה, אין נציג זמין כרגע.
  queue_closed: "אנחנו סגורים כעת. ניפתח שוב בתאריך ${day} בשעה ${time} (שעון ${zone})."
  leave_contact: כדי שנחזור אליך, נא לשלוח דוא״ל או מספר טלפון.
  offer_callback: לקבלת שיחה חוזרת, נא להקיש 1.
  enter_number: נא להקיש את מספר הטלפון ולסיום סולמית.
  contact_taken: תודה. נחזור אליך.
  contact_failed: סליחה, לא הצלחתי לרשום זאת.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: השיחה תוקלט.
  recording_consent: לאישור הקלטת השיחה, נא להקיש ${key}.
  # To a person whom a call is transferred to.
  accept_call: לקבלת השיחה, נא להקיש ${key}.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: שלום, זוהי שיחה אוטומטית.
  voicemail: לצערנו לא הצלחנו להשיג אתכם. להתראות.
  screening: נא להעביר אותי לבעלי המספר הזה.
  do_not_call: הבנתי. לא נתקשר אליכם שוב.
  # The survey: in writing, on a call, and after a rating.
  survey: "לסיום, מה מידת שביעות הרצון שלך, מ-1 לנמוכה ביותר עד 5 לגבוהה ביותר?"
  survey_call: "לסיום, מה מידת שביעות הרצון שלך, מ-1 לנמוכה ביותר עד 5 לגבוהה ביותר? נא לומר או להקיש מספר."
  survey_thanks: "תודה על הדירוג. להתראות."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "לא יישלחו אליכם עוד הודעות מאיתנו. כדי לקבל אותן שוב, שלחו START."
  file_only: "ההודעה התקבלה, אבל אפשר לקרוא כאן רק טקסט. נא לכתוב במה אפשר לעזור."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: סליחה, אין לי אפשרות לעזור בזה.
  off_topic: סליחה, אין לי אפשרות לעזור בזה. במה עוד אפשר לעזור?
  no_source: סליחה, אין לי מידע על כך.
  confirm: "לאישור: ${details}. להמשיך?"
  action_done: זה בוצע.
  action_failed: הפעולה לא הצליחה, או שלא ניתן היה לאמת אותה.
  already_done: זה כבר בוצע פעם אחת.
  # What a briefing calls a caller who withholds their number.
  unknown_number: מספר לא מזוהה
  # The labels of the summary that an operator gets.
  summary_reason: סיבה
  summary_caller: לקוח
  summary_agent: עוזר
  summary_operator: נציג

# What a prompt calls the keys that are not digits.
keys: {"*": כוכבית, "#": סולמית}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [להתראות, ביי, תודה]
