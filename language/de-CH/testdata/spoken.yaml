# Texts, and what a voice is given for them. Written by a language model.
spoken:
  "CHF 1'234.50": "eintausendzweihundertvierunddreißig Franken und fünfzig Rappen"
  "Fr. 12.50": "zwölf Franken und fünfzig Rappen"
