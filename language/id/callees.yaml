# Model-written examples of what is said at the far end of an outbound call. {a|b|} stands for a, b or nothing.
answerers:
  person:
    - "{halo|ya|selamat pagi|ini siapa|dengan siapa ini|saya sendiri}"
  mailbox:
    - "{silakan tinggalkan pesan setelah nada berikut|nomor yang anda tuju sedang tidak aktif|anda terhubung dengan kotak suara|cobalah beberapa saat lagi}"

stop_calling:
  fitting:
    - "{jangan telepon saya lagi|jangan hubungi saya lagi|berhenti menelepon saya|hapus nomor saya dari daftar|saya tidak mau ditelepon lagi|jangan ganggu saya}"
  unfitting:
    - "{telepon saya nanti|hubungi saya lagi besok|jangan telepon pagi hari|tidak|tidak terima kasih|saya tidak mau membayar|hapus pengingat saya|ingatkan saya untuk menelepon ibu|berhenti}"
