# Texts, and what a voice is given for them. Written by a language model.
spoken:
  "75,90 €": "septante-cinq euros et nonante centimes"
