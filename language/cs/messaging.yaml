# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [nechci další zprávy, nepište mi]
padding: [prosím, už, děkuji]

wrote: [napsal, napsala]
from: [od]
headers: [odesláno, datum, komu, předmět]
original: [původní zpráva, původní e mail]
forwarded: [přeposlaná zpráva]
closings: [s pozdravem, děkuji]
sent_from: [odesláno z iphonu, odesláno z mého]
absent: [automatická odpověď]
