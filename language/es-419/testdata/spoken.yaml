# Texts, and what a voice is given for them. Written by a language model.
spoken_in: es-MX
spoken:
  "$1,234.50": "mil doscientos treinta y cuatro pesos con cincuenta centavos"
  "1 de marzo": "primero de marzo"
  "$2 millones": "dos millones de pesos"
  "3.5 kg": "tres punto cinco kilos"
  "US$5": "cinco dólares"
  "12:30 a.m.": "doce y treinta de la noche."
  "1,500 puntos": "mil quinientos puntos"
