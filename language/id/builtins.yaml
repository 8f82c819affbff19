# Model-written examples of what callers say to any agent. {a|b|} stands for a, b or nothing. See the English file.

intents:
  person:
    - "{petugas|operator|agen|manusia|customer service|layanan pelanggan|staf|orang asli}"
    - "{saya mau bicara dengan petugas|sambungkan ke operator|ingin berbicara dengan manusia|hubungkan saya dengan agen}"
    - "bicara dengan orang"
  repeat:
    - "{ulangi|bisa diulang|sekali lagi|apa|saya tidak dengar}"
  cancel:
    - "{batal|batalkan|tidak jadi|lupakan}"
  greeting: [halo]
  language: [bahasa indonesia]

other:
  - "{saya mau bayar tagihan|batalkan pesanan saya|batalkan alarm|saya tidak mau bicara dengan petugas|kartu saya hilang}"
  - "{berapa saldo saya|meja untuk dua orang|apa cuaca hari ini|ulangi lagu ini|ya|tidak|terima kasih}"

leads: [saya mau, saya ingin, mau, bisa]
people: [petugas, operator, agen, manusia, customer service, layanan pelanggan, staf, orang asli]
reaching: [bicara dengan, berbicara dengan, bicara sama, ngomong sama, sambungkan ke, saya ke, saya dengan]
languages: {id: [bahasa indonesia]}
