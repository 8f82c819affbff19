# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [wypisz mnie, nie chcę więcej wiadomości, nie piszcie do mnie]
padding: [proszę, więcej, dziękuję]

wrote: [napisał, napisała, pisze]
from: [od]
headers: [wysłano, wysłane, data, do, temat, dw]
original: [wiadomość oryginalna, oryginalna wiadomość]
forwarded: [wiadomość przekazana]
closings: [pozdrawiam, z poważaniem, dziękuję]
sent_from: [wysłane z iphone, wysłane z mojego]
legal: [poufne, poufna, adresatem, adresata, omyłkowo, przez pomyłkę, zabronione, niniejsza wiadomość, ta wiadomość]
references: [zamówienie, zamówienia, klienta, faktura, faktury, umowy, rezerwacji]
absent: [odpowiedź automatyczna, automatyczna odpowiedź]
