# Postal addresses. There is no list of streets or towns.
# The English file explains the keys. In a phrase, {a|b} stands for a or b.

example: Rua Augusta 12, Lisboa
streets: [rua, r., avenida, av, praça, travessa, alameda, largo, estrada, rodovia, beco, calçada, praceta, viela, quadra]
number_last: true
links: [de, do, da, dos, das]
units: [apartamento, apto, ap, bloco, andar, sala, casa, lote, conjunto]
doors: [andar, esquerdo, esq, direito, dto, frente]
number_words: [número, nº, n.º, n°, no número]
not_house_letters: [e, o]
place_cues: [em, no, na, bairro, no bairro, cep, o cep é, código postal]
not_names: [moro, vivo, endereço, morada, cep, código, bairro]
