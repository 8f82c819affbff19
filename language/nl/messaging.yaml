# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [uitschrijven, geen berichten meer, stuur mij geen berichten meer]
padding: [alstublieft, aub, graag, ik wil, bedankt]

wrote: [schreef, geschreven]
from: [van]
headers: [verzonden, datum, aan, onderwerp]
original: [oorspronkelijk bericht, origineel bericht]
forwarded: [doorgestuurd bericht, begin doorgestuurd bericht]
closings: [met vriendelijke groet, met vriendelijke groeten, vriendelijke groet, groeten, groet, mvg, bedankt]
sent_from: [verstuurd vanaf mijn, verzonden vanaf mijn, verzonden met]
legal: [vertrouwelijk, vertrouwelijke, geadresseerde, uitsluitend bestemd, abusievelijk, niet toegestaan, aansprakelijkheid, dit bericht]
references: [bestelling, bestelnummer, ordernummer, klantnummer, factuur, factuurnummer, kenmerk]
absent: [automatisch antwoord, afwezig, onbestelbaar]
