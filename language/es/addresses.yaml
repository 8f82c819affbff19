# Postal addresses. There is no list of streets or towns.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

example: Calle Mayor 12, Toledo
streets: [calle, c/, avenida, avda, av, plaza, paseo, camino, carretera, ronda, travesía, vía, gran vía, rambla, bulevar, glorieta, calzada, carrer]
number_last: true
links: [de, del, la, las, los, el]
units: [piso, puerta, apartamento, departamento, depto, planta, escalera, portal, interior]
number_words: [número, nº, "n.º", "#"]
not_house_letters: [y, o]
place_cues: [en, código postal, cp, c.p., colonia]
# These end a name.
not_names: [vivo, dirección, código, colonia]
doors: [piso, izquierda, izq, izda, derecha, dcha, centro]
house_suffixes: [bis]
