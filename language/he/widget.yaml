# What the chat and call widget itself shows. Written by a language model.
right_to_left: true
labels:
  title: אפשר לעזור?
  open: פתיחת הצ׳אט
  close: מזעור הצ׳אט
  unread: הודעות חדשות
  conversation: שיחה
  message: נא להקליד הודעה
  send: שליחה
  sending: בשליחה…
  failed: לא נשלח
  too_long: הודעה יכולה להכיל עד 2,000 תווים.
  you: אני
  agent: עוזר בינה מלאכותית
  operator: נציג
  typing: מקליד
  helpful: מועיל
  unhelpful: לא מועיל
  connecting: מתחבר…
  reconnecting: מתחבר מחדש…
  unavailable: הצ׳אט אינו זמין כעת.
  retry: ניסיון נוסף
  waiting: ממתינים לנציג
  position: "מקומך בתור: ${position}."
  elsewhere: הצ׳אט הזה פתוח בכרטיסייה אחרת.
  here: להמשיך כאן
  really_end: לסיים את הצ׳אט?
  "yes": כן, לסיים
  "no": לא
  ended: הצ׳אט הסתיים.
  end: סיום הצ׳אט
  again: צ׳אט חדש
  form_sent: הטופס נשלח
  next_page: הבא
  previous_page: הקודם
  call: התקשרו אלינו
  connected: בשיחה
  on_hold: בהמתנה
  hang_up: ניתוק
  mute: השתקה
  keypad: לוח מקשים
  captions: כתוביות
  call_ended: השיחה הסתיימה
  back: חזרה לצ׳אט
  call_failed: לא ניתן לחבר את השיחה.
  no_microphone: יש לאפשר לאתר להשתמש במיקרופון ולנסות שוב.
  attach: צירוף קובץ
  file_too_large: גודל הקובץ המרבי הוא 10 MB.
  file_type: אפשר לשלוח תמונה, מסמך, שמע או וידאו.
  too_many_files: אי אפשר לשלוח קבצים נוספים.
