# Model-written. What the gateway says in its own words, in the polite form of address. See the English file.

# An agent's file may reword these under `responses`. A list gives variants, which are used in turn.
standard:
  # Any conversation.
  welcome: Halo. Ada yang bisa saya bantu?
  fallback: Maaf, saya kurang paham. Bisa disampaikan dengan cara lain?
  partial_match: Maksud Anda ${choices}?
  error: Maaf, terjadi kesalahan di sistem kami.
  feedback: Terima kasih atas masukan Anda.
  goodbye: Terima kasih. Sampai jumpa.
  handover: Saya sambungkan Anda dengan petugas.
  no_target: Maaf, saat ini tidak ada petugas yang tersedia. Apa lagi yang bisa saya bantu?
  handover_failed: Maaf, saya tidak berhasil menyambungkan Anda. Apa lagi yang bisa saya bantu?
  no_input: Maaf, saya tidak mendengar apa pun.
  no_input_end: Suara Anda masih tidak terdengar, jadi panggilan saya akhiri. Sampai jumpa.
  time_up: Maaf, batas waktu panggilan telah habis. Silakan menelepon kembali. Sampai jumpa.
  apology: Maaf, sedang ada gangguan teknis.
  comfort: ["Mohon tunggu sebentar.", "Terima kasih telah menunggu."]
  too_long: Mohon gunakan kurang dari ${limit} karakter.
  use_keys: Silakan gunakan tombol telepon.
  use_voice: Silakan ucapkan jawaban Anda.
  # Built-in intents.
  greeting: Halo.
  how_can_i_help: Ada yang bisa saya bantu?
  thanks: Sama-sama.
  anything_else: Apakah ada hal lain yang bisa saya bantu?
  cancelled: Baik, sudah saya batalkan. Apa lagi yang bisa saya bantu?
  nothing_to_cancel: Baik. Ada yang bisa saya bantu?
  start_over: Baik. Mari mulai dari awal.
  waiting: Tentu, silakan.
  why: Saya memerlukannya untuk memproses permintaan Anda.
  why_verify: Saya memerlukannya untuk memastikan identitas dan melindungi data Anda.
  dont_know: Tidak apa-apa.
  cannot_do_without: Maaf, saya tidak bisa melanjutkan tanpa itu.
  go_ahead: Tentu. Apa yang ingin Anda tanyakan?
  robot: Saya asisten otomatis, bukan manusia.
  cannot_go_back: Maaf, langkah itu sudah selesai dan tidak bisa diubah.
  no_other_choice: Maaf, hanya itu pilihan yang ada.
  resume: Mari kembali ke hal tadi.
  # Forms.
  retry: Maaf, saya kurang paham.
  retry_digits: Saya perlu ${length} angka.
  go_on: Lalu selanjutnya?
  gave_up: Maaf, saya tidak dapat memahaminya.
  which: Maksud Anda ${choices}?
  read_back: Saya catat ${value}. Apakah benar?
  updated: Baik, ${value}.
  what_to_change: Apa yang ingin Anda ubah?
  yes_or_no: Mohon jawab ya atau tidak.
  # Choices, buttons and lists.
  press_choice: Ucapkan ${choice}, atau tekan ${key}.
  say_choice: Anda bisa mengucapkan ${choices}.
  choose: Pilih
  or: atau
  "yes": Ya
  "no": Tidak
  # Limits and queues.
  limit: Maaf, saat ini saya tidak bisa menjawab pesan lagi.
  queue_waiting: Petugas kami akan segera melayani Anda.
  queue_next: Giliran Anda berikutnya.
  queue_position: Anda di antrean nomor ${position}.
  operator_lost: Maaf, sambungan dengan petugas terputus. Giliran Anda berikutnya.
  nobody_available: Maaf, saat ini tidak ada petugas yang tersedia.
  queue_closed: "Saat ini kami tutup. Kami buka kembali pada ${day} pukul ${time} (waktu ${zone})."
  leave_contact: Jika ingin kami hubungi, kirimkan email atau nomor telepon Anda.
  offer_callback: Untuk ditelepon kembali, tekan 1.
  enter_number: Masukkan nomor telepon Anda, lalu tekan tanda pagar.
  contact_taken: Terima kasih. Kami akan menghubungi Anda.
  contact_failed: Maaf, saya tidak berhasil mencatatnya.
  # Recording. The second is said when a key must be pressed to agree.
  recording_notice: Panggilan ini akan direkam.
  recording_consent: Untuk mengizinkan perekaman, tekan ${key}.
  # To a person whom a call is transferred to.
  accept_call: Tekan ${key} untuk menerima panggilan.
  # Outbound calls: the first words, what follows them for a mailbox and for a screening assistant, and the answer to "stop calling me".
  automated_call: Halo, ini adalah panggilan otomatis.
  voicemail: Maaf, kami tidak berhasil menghubungi Anda. Sampai jumpa.
  screening: Tolong sambungkan saya dengan pemilik nomor ini.
  do_not_call: Baik. Kami tidak akan menelepon Anda lagi.
  # The survey: in writing, on a call, and after a rating.
  survey: "Sebelum pergi, seberapa puas Anda, dari 1 untuk tidak puas sampai 5 untuk sangat puas?"
  survey_call: "Sebelum pergi, seberapa puas Anda, dari 1 untuk tidak puas sampai 5 untuk sangat puas? Sebutkan atau tekan angkanya."
  survey_thanks: "Terima kasih atas penilaian Anda. Sampai jumpa."
  # SMS, WhatsApp and email. START is a keyword, and stays as it is.
  opted_out: "Anda tidak akan menerima pesan dari kami lagi. Kirim START untuk menerimanya kembali."
  file_only: "Pesan Anda sudah saya terima, tetapi saya hanya bisa membaca teks. Silakan tulis keperluan Anda."

fixed:
  # An autonomous agent says these where its file gives no words of its own.
  blocked: Maaf, saya tidak bisa membantu hal itu.
  off_topic: Maaf, saya tidak bisa membantu hal itu. Apa lagi yang bisa saya bantu?
  no_source: Maaf, saya tidak punya informasi tentang itu.
  confirm: "Untuk konfirmasi: ${details}. Saya lanjutkan?"
  action_done: Sudah selesai.
  action_failed: Proses tidak berhasil, atau tidak dapat saya pastikan.
  already_done: Ini sudah saya lakukan satu kali.
  # What a briefing calls a caller who withholds their number.
  unknown_number: nomor tidak dikenal
  # The labels of the summary that an operator gets.
  summary_reason: Alasan
  summary_caller: Pelanggan
  summary_agent: Asisten
  summary_operator: Petugas

# What a prompt calls the keys that are not digits.
keys: {"*": bintang, "#": tanda pagar}

# An intent with an utterance that ends in one of these is a goodbye, and analytics do not take it for a request.
farewells: [sampai jumpa, terima kasih]
