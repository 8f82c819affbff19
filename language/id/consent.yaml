# Model-written. What a yes to a confirmation may be made of. An answer with any other word is asked for again.
# {a|b|} stands for a, b or nothing. See the English file.

"yes": [ya, iya]
assent: [betul, benar, baik, boleh, setuju, oke, tentu, lanjut, lanjutkan, silakan, siap, tidak masalah, ok]
filler: [terima kasih, makasih, tolong, pak, bu, mbak, mas, sudah, itu, saja, dong, saya]
doubts: [tidak, tak, bukan, nggak, enggak, gak, salah, jangan, belum, tentu tidak, tidak tahu, mungkin, kurang tahu, tidak yakin, tapi,
  tetapi, nanti, tunggu, kalau, dulu, apakah]
undoing: [batal, batalkan, hapus, blokir]
options: [atau]
