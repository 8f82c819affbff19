# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{alo|efendim|evet|buyurun|kimsiniz|benim}"
  mailbox:
    - "{sinyal sesinden sonra mesajınızı bırakın|aradığınız kişiye şu anda ulaşılamıyor|telesekreter servisine yönlendiriliyorsunuz|lütfen daha sonra tekrar deneyiniz}"

stop_calling:
  fitting:
    - "{beni bir daha aramayın|artık aramayın|aramayı bırakın|numaramı listenizden silin|aranmak istemiyorum|beni rahat bırakın}"
  unfitting:
    - "{beni sonra arayın|yarın tekrar arayın|sabah aramayın|hayır|hayır teşekkürler|kimse aramadı|ödemek istemiyorum|hatırlatıcımı sil|annemi aramayı hatırlat}"
