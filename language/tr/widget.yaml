# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Yardımcı olabilir miyiz?
  open: Sohbeti aç
  close: Sohbeti küçült
  unread: yeni mesaj
  conversation: Görüşme
  message: Bir mesaj yazın
  send: Gönder
  sending: Gönderiliyor…
  failed: Gönderilmedi
  too_long: Bir mesaj en fazla 2.000 karakter olabilir.
  you: Siz
  agent: Yapay zekâ asistanı
  operator: Temsilci
  typing: Yazıyor
  helpful: Yararlı
  unhelpful: Yararlı değil
  connecting: Bağlanıyor…
  reconnecting: Yeniden bağlanıyor…
  unavailable: Sohbet şu anda kullanılamıyor.
  retry: Tekrar dene
  waiting: Temsilci bekleniyor
  position: "Sıranız: ${position}."
  elsewhere: Bu sohbet başka bir sekmede açık.
  here: Burada devam et
  really_end: Sohbet sonlandırılsın mı?
  "yes": Evet, sonlandır
  "no": Hayır
  ended: Bu sohbet sona erdi.
  end: Sohbeti sonlandır
  again: Yeni sohbet başlat
  form_sent: Form gönderildi
  next_page: İleri
  previous_page: Geri
  call: Bizi arayın
  connected: Arama sürüyor
  on_hold: Beklemede
  hang_up: Kapat
  mute: Sessize al
  keypad: Tuş takımı
  captions: Altyazılar
  call_ended: Arama sona erdi
  back: Sohbete dön
  call_failed: Arama bağlanamadı.
  no_microphone: Bu sitenin mikrofonunuzu kullanmasına izin verip tekrar deneyin.
  attach: Dosya ekle
  file_too_large: Bir dosya en fazla 10 MB olabilir.
  file_type: Resim, belge, ses veya video gönderin.
  too_many_files: Daha fazla dosya gönderilemez.
