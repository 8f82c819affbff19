# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [stopp, meld meg av, ikke flere meldinger]
padding: [takk, vennligst]

wrote: [skrev]
from: [fra]
headers: [sendt, dato, til, emne, kopi]
original: [opprinnelig melding]
forwarded: [videresendt melding]
closings: [med vennlig hilsen, vennlig hilsen, hilsen, mvh, takk]
sent_from: [sendt fra min]
absent: [automatisk svar]
