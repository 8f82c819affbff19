# What Switzerland says differently. Written by a language model.
numbers:
  cardinal: {70: "septante[>after_ten>]", 80: "huitante[>after_ten>]", 90: "nonante[>after_ten>]"}
  before_mille: {80: "huitante[>after_ten>]"}
