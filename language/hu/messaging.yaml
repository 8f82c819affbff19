# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [leiratkozás, nem kérek több üzenetet]
padding: [kérem, köszönöm]

wrote: [írta]
from: [feladó]
headers: [elküldve, dátum, címzett, tárgy]
original: [eredeti üzenet]
forwarded: [továbbított üzenet]
closings: [üdvözlettel, tisztelettel, köszönöm]
sent_from: [az iphone omról küldve]
absent: [automatikus válasz]
