# Postal addresses. There is no list of streets or towns.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

example: ulica Lipowa 12, Opole
streets: ["ulic{a|y|ę}", ul, "ale{ja|je|i}", al, "plac{|u}", pl, "osiedl{e|u}", os, rondo, rynek]
# Most streets are named by an adjective, and callers leave out "ulica".
street_endings: [ska, cka, dzka, owa, skiej, ckiej, owej, skiego, ckiego]
number_last: true
links: [nad, pod]
units: [mieszkanie, mieszkania, m, lokal, lok]
number_words: [numer, nr, numer domu]
not_house_letters: [w, i, z, m]
place_cues: [w, we, kod, kod pocztowy]
not_names: [mieszkam, adres, kod]
