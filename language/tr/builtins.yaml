# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  person:
    - "{temsilci|müşteri temsilcisi|operatör|yetkili|canlı destek|müşteri hizmetleri|temsilciye|temsilcisine|müşteri temsilcisine}"
    - "{operatöre|temsilciyle|temsilcisiyle|yetkiliyle|insanla|operatörle}"
    - "{müşteri temsilcisine bağlanmak istiyorum|bir insanla konuşmak istiyorum|beni operatöre bağlayın|yetkiliyle görüşmek istiyorum}"
  repeat:
    - "{tekrar|tekrar edin|tekrar eder misiniz|ne dediniz|anlamadım}"
  cancel:
    - "{iptal|vazgeçtim|boş ver}"
  greeting: [merhaba]
  language: [türkçe]

other:
  - "{faturamı ödemek istiyorum|siparişimi iptal et|alarmı iptal et|temsilciyle görüşmek istemiyorum|kartımı kaybettim}"
  - "{bakiyem ne kadar|internete bağlanmak istiyorum|bugün hava nasıl|şarkıyı tekrar çal|evet|hayır|lütfen}"

people: [temsilci, müşteri temsilcisi, operatör, yetkili, canlı destek, müşteri hizmetleri, temsilciye, temsilcisine, müşteri temsilcisine,
  operatöre, temsilciyle, temsilcisiyle, yetkiliyle, insanla, operatörle]
reaching: [X bağla, X bağlayın, X bağlar, X bağlanmak, X aktarın, X görüşmek, X konuşmak, X ile görüşmek, X ile konuşmak]
languages: {tr: [türkçe]}
