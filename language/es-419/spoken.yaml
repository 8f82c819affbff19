# What Latin America says differently. Written by a language model.
numbers:
  day: {1: primero, 2: "=cardinal="}
currencies:
  EUR: {cent: {one: centavo, many: centavos}}
symbols: {"#": numeral}
