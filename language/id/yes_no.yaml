# Model-written. The yes_no entity. A soft answer counts only as a clause of its own. See the English file.

written: {"yes": ya, "no": tidak}

phrases:
  firm_yes: [ya, iya]
  soft_yes: [betul, benar, baik, boleh, setuju, oke, tentu, lanjut, lanjutkan, silakan, siap, tidak masalah, ok]
  firm_no: [tidak, tak, bukan, nggak, enggak, gak, salah, jangan, belum, tentu tidak]
  unsure: [tidak tahu, mungkin, kurang tahu, tidak yakin]
  padding: [terima kasih, makasih, tolong, pak, bu, mbak, mas, sudah, itu, saja, dong, saya]

buts: [tapi, tetapi]
