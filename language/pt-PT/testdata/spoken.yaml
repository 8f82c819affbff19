# Texts, and what a voice is given for them. Written by a language model.
spoken:
  "16,19 €": "dezasseis euros e dezanove cêntimos"
  "1 de março": "um de março"
  "912 345 678": "nove um dois, três quatro cinco, seis sete oito"
