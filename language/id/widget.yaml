# What the chat and call widget itself shows. Written by a language model.
labels:
  title: Ada yang bisa kami bantu?
  open: Buka obrolan
  close: Perkecil obrolan
  unread: pesan baru
  conversation: Percakapan
  message: Ketik pesan
  send: Kirim
  sending: Mengirim…
  failed: Tidak terkirim
  too_long: Satu pesan maksimal 2.000 karakter.
  you: Anda
  agent: Asisten AI
  operator: Petugas
  typing: Mengetik
  helpful: Membantu
  unhelpful: Tidak membantu
  connecting: Menghubungkan…
  reconnecting: Menghubungkan kembali…
  unavailable: Obrolan sedang tidak tersedia.
  retry: Coba lagi
  waiting: Menunggu petugas
  position: Anda berada di antrean nomor ${position}.
  elsewhere: Obrolan ini terbuka di tab lain.
  here: Lanjutkan di sini
  really_end: Akhiri obrolan ini?
  "yes": Ya, akhiri
  "no": Tidak
  ended: Obrolan ini telah berakhir.
  end: Akhiri obrolan
  again: Mulai obrolan baru
  form_sent: Formulir terkirim
  next_page: Berikutnya
  previous_page: Kembali
  call: Telepon kami
  connected: Dalam panggilan
  on_hold: Panggilan ditahan
  hang_up: Tutup telepon
  mute: Bisukan
  keypad: Papan tombol
  captions: Teks
  call_ended: Panggilan berakhir
  back: Kembali ke obrolan
  call_failed: Panggilan tidak dapat tersambung.
  no_microphone: Izinkan situs ini menggunakan mikrofon Anda, lalu coba lagi.
  attach: Lampirkan file
  file_too_large: Ukuran file maksimal 10 MB.
  file_type: Kirim gambar, dokumen, audio, atau video.
  too_many_files: Tidak dapat mengirim file lagi.
