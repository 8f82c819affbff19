# Postal addresses. There is no list of streets or towns.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

example: Kerkstraat 12, Utrecht
streets: [straat, laan, weg, plein, gracht, kade, singel, dijk, dreef, steenweg, lei, markt]
street_endings: [straat, str, laan, weg, plein, gracht, kade, singel, dijk, dreef, lei, markt, steeg, hof, pad, baan, plantsoen, wal, dam, park, kaai]
number_last: true
links: [van, de, der, den, aan, op, ter]
articles: [van]
units: [bus, appartement, verdieping, etage, toevoeging]
house_suffixes: [bis, hs]
number_words: [nummer, huisnummer, nr, nr.]
not_house_letters: [u]
place_cues: [in, te, postcode, postcode is, de postcode is]
not_names: [woon, wonen, adres, postcode]
