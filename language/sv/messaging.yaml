# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [stopp, avregistrera, inga fler meddelanden, sluta skicka meddelanden]
padding: [tack, snälla, mig]

wrote: [skrev]
from: [från]
headers: [skickat, datum, till, ämne, kopia]
original: [ursprungligt meddelande, originalmeddelande]
forwarded: [vidarebefordrat meddelande]
closings: [med vänliga hälsningar, med vänlig hälsning, vänliga hälsningar, hälsningar, mvh, tack]
sent_from: [skickat från min]
absent: [autosvar, automatiskt svar]
