# Postal addresses. There is no list of streets or towns.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

example: 12 rue Pasteur, Dijon
streets: [rue, avenue, av, boulevard, bd, place, allée, chemin, impasse, route, quai, cours, passage, square, chaussée, rang, montée]
links: [de, du, des, la, le, les, sur, sous]
units: [appartement, appt, bâtiment, étage]
number_words: [numéro]
not_house_letters: [à]
place_cues: [à, code postal]
# These end a name.
not_names: [j'habite, adresse, code]
house_suffixes: [bis, ter]
