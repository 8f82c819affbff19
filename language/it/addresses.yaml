# Postal addresses. There is no list of streets or towns.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

example: Via Garibaldi 12, Parma
streets: [via, viale, v.le, piazza, p.za, piazzale, piazzetta, corso, c.so, largo, vicolo, strada, lungomare, lungotevere, contrada, località,
  borgo, salita, traversa]
number_last: true
links: [di, del, dello, della, dei, degli, delle, da, de, al, sul, san]
units: [interno, int, scala, piano, appartamento]
house_suffixes: [bis]
number_words: [numero, numero civico, civico, al numero, al civico, n, n., n°]
not_house_letters: [a, e, o]
place_cues: [a, ad, cap, codice postale]
not_names: [abito, vivo, indirizzo, cap, codice, civico, la, lo]
