# Postal addresses. There is no list of streets or towns.

streets: [rue, avenue, av, boulevard, bd, place, allée, chemin, impasse, route, quai, cours, passage, square, bis rue, ter rue]
links: [de, du, des, la, le, les, sur, sous]
units: [appartement, appt, bâtiment, étage]
number_words: [numéro]
not_house_letters: [à]
place_cues: [à, code postal]
# These end a name.
not_names: [à, au, et, est, c'est, mon, je, j'habite, ne, pas, non, oui, mais, pour, avec, dans, adresse, code]
