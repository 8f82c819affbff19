# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [unreg, jangan kirim pesan, berhenti kirim pesan]
padding: [tolong, mohon, lagi, terima kasih]

wrote: [menulis]
from: [dari]
headers: [dikirim, terkirim, tanggal, kepada, subjek]
original: [pesan asli]
forwarded: [pesan yang diteruskan, pesan terusan]
closings: [salam, hormat saya, terima kasih]
sent_from: [dikirim dari]
absent: [balasan otomatis]
