# Opting out of messages, and the parts of an email that its writer did not type. Words are in lower case and without apostrophes.

stop: [stopp, keine nachrichten, keine sms, keine weiteren nachrichten, keine weiteren sms, nicht mehr schreiben,
  schreiben sie mir nicht mehr, schreibt mir nicht mehr]
padding: [bitte, mehr, ich möchte, ich will, senden, schicken, mir, danke]

wrote: [schrieb, geschrieben]
from: [von]
headers: [gesendet, datum, an, betreff, kopie]
original: [ursprüngliche nachricht, originalnachricht, original nachricht]
forwarded: [weitergeleitete nachricht, anfang der weitergeleiteten nachricht]
closings: [mit freundlichen grüßen, mit freundlichen grüssen, freundliche grüße, freundliche grüsse, viele grüße, beste grüße, liebe grüße,
  gruß, grüße, mfg, vg, lg, vielen dank, danke]
sent_from: [von meinem, gesendet von, gesendet mit]
legal: [vertraulich, vertrauliche, rechtlich geschützte, adressat, irrtümlich, unbefugte, unerlaubte, nicht gestattet, diese e-mail]
references: [bestellung, bestellnummer, auftrag, auftragsnummer, kundennummer, kundennr, rechnung, rechnungsnummer, vertragsnummer, buchung]
absent: [automatische antwort, abwesenheitsnotiz, abwesend, unzustellbar]
