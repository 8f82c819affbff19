# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Merhaba. Nasıl yardımcı olabilirim?
  fallback: Üzgünüm, anlayamadım. Başka türlü söyleyebilir misiniz?
  partial_match: "Şunu mu demek istediniz: ${choices}?"
  error: Üzgünüm, bir hata oluştu.
  feedback: Geri bildiriminiz için teşekkürler.
  goodbye: Teşekkür ederim. İyi günler.
  handover: Sizi müşteri temsilcisine bağlıyorum.
  no_target: Üzgünüm, şu anda uygun bir temsilci yok. Başka nasıl yardımcı olabilirim?
  handover_failed: Üzgünüm, sizi bağlayamadım. Başka nasıl yardımcı olabilirim?
  no_input: Üzgünüm, bir şey duyamadım.
  no_input_end: Sizi hâlâ duyamıyorum, bu yüzden görüşmeyi sonlandırıyorum. İyi günler.
  time_up: Üzgünüm, görüşme süresi doldu. Lütfen tekrar arayın. İyi günler.
  apology: Üzgünüm, teknik bir sorun yaşıyorum.
  comfort: ["Bir dakika lütfen.", "Beklediğiniz için teşekkürler."]
  too_long: Lütfen en fazla ${limit} karakter kullanın.
  use_keys: Lütfen bunun için tuşları kullanın.
  use_voice: Lütfen yanıtınızı söyleyin.
  # Built-in intents.
  greeting: Merhaba.
  how_can_i_help: Nasıl yardımcı olabilirim?
  thanks: Rica ederim.
  anything_else: Yardımcı olabileceğim başka bir konu var mı?
  cancelled: Tamam, iptal ettim. Başka nasıl yardımcı olabilirim?
  nothing_to_cancel: Tamam. Nasıl yardımcı olabilirim?
  start_over: Tamam. Baştan başlayalım.
  waiting: Elbette, acele etmeyin.
  why: Talebinizi işleme almak için gerekiyor.
  why_verify: Kimliğinizi doğrulamak ve bilgilerinizi korumak için gerekiyor.
  dont_know: Sorun değil.
  cannot_do_without: Üzgünüm, bu bilgi olmadan devam edemem.
  go_ahead: Elbette. Ne öğrenmek istersiniz?
  robot: Ben otomatik bir asistanım, insan değilim.
  cannot_go_back: Üzgünüm, o adım tamamlandı ve artık değiştirilemez.
  no_other_choice: Üzgünüm, başka seçenek yok.
  resume: Kaldığımız yere dönelim.
  # Forms.
  retry: Üzgünüm, anlayamadım.
  retry_digits: Lütfen ${length} rakam söyleyin.
  go_on: Devamı nedir?
  gave_up: Üzgünüm, bunu anlayamıyorum.
  which: "Şunu mu demek istediniz: ${choices}?"
  read_back: "${value} olarak not aldım. Doğru mu?"
  updated: Tamam, ${value}.
  what_to_change: Neyi değiştirmek istersiniz?
  yes_or_no: Lütfen evet ya da hayır deyin.
  # Choices, buttons and lists.
  press_choice: "${choice} deyin veya ${key} tuşuna basın."
  say_choice: "${choices} diyebilirsiniz."
  choose: Seçin
  or: veya
  "yes": Evet
  "no": Hayır
  # Limits and queues.
  limit: Üzgünüm, şu anda başka mesaj yanıtlayamıyorum.
  queue_waiting: En kısa sürede sizinle ilgileneceğiz.
  queue_next: Sıradaki sizsiniz.
  queue_position: Sıra numaranız ${position}.
  operator_lost: Üzgünüm, temsilciyle bağlantı kesildi. Sıradaki sizsiniz.
  nobody_available: Üzgünüm, şu anda uygun bir temsilci yok.
  queue_closed: "Şu anda kapalıyız. Bir sonraki açılış: ${day}, saat ${time} (${zone} saati)."
  leave_contact: Size dönmemiz için e-posta adresinizi veya telefon numaranızı gönderin.
  offer_callback: Sizi geri aramamız için 1 tuşuna basın.
  enter_number: Telefon numaranızı girip kare tuşuna basın.
  contact_taken: Teşekkür ederim. Size geri döneceğiz.
  contact_failed: Üzgünüm, bunu kaydedemedim.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Bu görüşme kaydedilecektir.
  recording_consent: Kayda izin vermek için ${key} tuşuna basın.
  # To a person whom a call is transferred to.
  accept_call: Çağrıyı almak için ${key} tuşuna basın.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Merhaba, bu otomatik bir aramadır.
  voicemail: Size ulaşamadığımız için üzgünüz. Hoşça kalın.
  screening: Lütfen beni bu numaranın sahibine bağlayın.
  do_not_call: Anlaşıldı. Sizi bir daha aramayacağız.
  # The survey: in writing, on a call, and after a rating.
  survey: "Son olarak, ne kadar memnun kaldınız? 1 hiç, 5 çok demektir."
  survey_call: "Son olarak, ne kadar memnun kaldınız? 1 hiç, 5 çok demektir. Bir rakam söyleyin veya tuşlayın."
  survey_thanks: "Değerlendirmeniz için teşekkürler. Hoşça kalın."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Artık bizden mesaj almayacaksınız. Yeniden almak için START yazın."
  file_only: "Mesajınızı aldım, ancak yalnızca metin okuyabiliyorum. Lütfen ne istediğinizi yazın."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Üzgünüm, bu konuda yardımcı olamam.
  off_topic: Üzgünüm, bu konuda yardımcı olamam. Başka nasıl yardımcı olabilirim?
  no_source: Üzgünüm, bu konuda bilgim yok.
  confirm: "Onay için: ${details}. Devam edeyim mi?"
  action_done: İşlem tamamlandı.
  action_failed: İşlem gerçekleşmedi veya doğrulanamadı.
  already_done: Bunu daha önce bir kez yaptım.
  # What a briefing calls a caller who withholds their number.
  unknown_number: bilinmeyen numara
  # The labels of the summary that an operator gets.
  summary_reason: Neden
  summary_caller: Müşteri
  summary_agent: Asistan
  summary_operator: Temsilci

# What a prompt calls the keys that are not digits.
keys: {"*": yıldız, "#": kare}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [hoşça kal, görüşürüz, teşekkürler]
