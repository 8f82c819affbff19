# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [disiscrivimi, basta messaggi, non scrivetemi più, non scrivermi più, non voglio più messaggi, non contattatemi più]
padding: [per favore, grazie]

wrote: [ha scritto]
from: [da]
headers: [inviato, data, a, oggetto]
original: [messaggio originale]
forwarded: [messaggio inoltrato, inizio messaggio inoltrato]
closings: [cordiali saluti, distinti saluti, saluti, cordialmente, grazie]
sent_from: [inviato da iphone, inviato dal mio, inviato da outlook]
legal: [riservate, confidenziali, destinatario, destinatari, per errore, vietata, vietato, questo messaggio, allegati]
references: [ordine, cliente, fattura, contratto, pratica, riferimento, prenotazione]
absent: [risposta automatica, fuori sede, non recapitabile]
