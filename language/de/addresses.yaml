# Postal addresses. There is no list of streets or towns.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

example: Gartenweg 12, Kassel
streets: [straße, str, weg, platz, allee, gasse, ring, damm, ufer, markt]
street_endings: [strasse, str, weg, platz, allee, gasse, ring, damm, ufer, markt, chaussee, steig, pfad]
number_last: true
links: [am, an, der, den, im]
articles: [am, an]
units: [wohnung, etage, stiege, top, tür]
number_words: [nummer, hausnummer, nr, nr.]
place_cues: [in, postleitzahl, plz]
# These end a name.
not_names: [lautet, wohne, adresse, anschrift, postleitzahl, plz]
