# What the chat and call widget itself shows. Written by a language model.
right_to_left: true
labels:
  title: هل يمكننا المساعدة؟
  open: فتح المحادثة
  close: تصغير المحادثة
  unread: رسائل جديدة
  conversation: المحادثة
  message: اكتب رسالة
  send: إرسال
  sending: جارٍ الإرسال…
  failed: لم تُرسل
  too_long: الحد الأقصى للرسالة 2000 حرف.
  you: أنت
  agent: مساعد ذكاء اصطناعي
  operator: موظف الخدمة
  typing: يكتب الآن
  helpful: مفيد
  unhelpful: غير مفيد
  connecting: جارٍ الاتصال…
  reconnecting: جارٍ إعادة الاتصال…
  unavailable: المحادثة غير متاحة الآن.
  retry: إعادة المحاولة
  waiting: في انتظار موظف
  position: "ترتيبك في قائمة الانتظار: ${position}."
  elsewhere: هذه المحادثة مفتوحة في علامة تبويب أخرى.
  here: المتابعة هنا
  really_end: إنهاء هذه المحادثة؟
  "yes": نعم، إنهاء
  "no": لا
  ended: انتهت هذه المحادثة.
  end: إنهاء المحادثة
  again: بدء محادثة جديدة
  form_sent: تم إرسال النموذج
  next_page: التالي
  previous_page: السابق
  call: اتصل بنا
  connected: مكالمة جارية
  on_hold: قيد الانتظار
  hang_up: إنهاء المكالمة
  mute: كتم الصوت
  keypad: لوحة المفاتيح
  captions: النص المكتوب
  call_ended: انتهت المكالمة
  back: العودة إلى المحادثة
  call_failed: تعذّر إجراء المكالمة.
  no_microphone: يرجى السماح لهذا الموقع باستخدام الميكروفون ثم المحاولة مجددًا.
  attach: إرفاق ملف
  file_too_large: الحد الأقصى لحجم الملف 10 ميغابايت.
  file_type: أرسل صورة أو مستندًا أو صوتًا أو فيديو.
  too_many_files: لا يمكن إرسال مزيد من الملفات.
