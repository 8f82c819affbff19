# Postal addresses. There is no list of streets or towns.

streets: [straße, str, weg, platz, allee, gasse, ring, damm, ufer, markt]
street_endings: [strasse, str, weg, platz, allee, gasse, ring, damm, ufer, markt]
number_last: true
links: [am, an, der, den, im]
articles: [am, an]
units: [wohnung, etage]
number_words: [nummer, hausnummer, nr, nr.]
place_cues: [in, postleitzahl, plz]
# These end a name.
not_names: [in, und, ist, lautet, meine, ich, wohne, die, das, nicht, nein, ja, aber, für, mit, adresse, postleitzahl, plz]
