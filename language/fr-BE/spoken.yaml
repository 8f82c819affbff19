# What Belgium says differently. Written by a language model.
numbers:
  cardinal: {70: "septante[>after_ten>]", 90: "nonante[>after_ten>]"}
