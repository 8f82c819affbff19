# Postal addresses. There is no list of streets or towns.

streets: [calle, c/, avenida, avda, av, plaza, paseo, camino, carretera, ronda, travesía, vía, gran vía, rambla, bulevar, glorieta, calzada, carrer]
number_last: true
links: [de, del, la, las, los, el]
units: [piso, puerta, apartamento, departamento, planta]
number_words: [número, nº, "n.º", "#"]
not_house_letters: [y, o]
place_cues: [en, código postal]
# These end a name.
not_names: [en, y, es, mi, no, sí, que, pero, por, para, con, a, al, vivo, dirección, código, quiero, sé]
