# Amounts of money. The shared folder has the codes, the signs and the usual names.

# Each key lists the currencies that its words may mean. The first is meant outside the countries of the others.
currencies:
  USD CAD AUD NZD SGD HKD: [dólar, dólares]
  GBP: [libra, libras]
  CHF: [francos]
cents:
  USD EUR ZAR CAD AUD NZD SGD HKD: [céntimo, céntimos]

of: [de]
cents_links: [con, y]
# After these links a number is cents even when no name follows it.
bare_cents: [con]

cards:
  ending: terminada en {digits}
  expiry: "{month} de {year}"
  expiry_cues: [caduca, caduca en, caduca el, caducidad, vence, vence en, vence el, vencimiento]
  expiry_links: [barra, del, de]
