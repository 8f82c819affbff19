# Texts, and what a voice is given for them. Written by a language model.
spoken:
  "€ 1.234,50": "duizend tweehonderdvierendertig euro en vijftig cent"
  "9 maart 2027": "negen maart tweeduizend zevenentwintig"
  "om 15.30 uur": "om vijftien uur dertig"
  "15:00": "vijftien uur"
  "de 3e keer": "de derde keer"
  "1999": "negentienhonderdnegenennegentig"
  "22 dagen": "tweeëntwintig dagen"
  "06-12345678": "nul zes, één twee drie vier, vijf zes zeven acht"
  "€ 5,-": "vijf euro"
  "ma-vr": "maandag tot vrijdag"
  "1 t/m 5 mei": "één tot en met vijf mei"
