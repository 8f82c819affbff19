package numeral

// Currency is a currency's ISO 4217 code, its sign and its English names.
type Currency struct {
	Code, Sign         string
	One, Many          string
	OneCent, ManyCents string // empty where hundredths are not in use
}

// Currencies lists the currencies known by name. Where several share a sign or
// a name, the first is the one meant outside the countries of the others.
func Currencies() []Currency {
	return []Currency{
		{"USD", "$", "dollar", "dollars", "cent", "cents"},
		{"EUR", "€", "euro", "euros", "cent", "cents"},
		{"GBP", "£", "pound", "pounds", "penny", "pence"},
		{"JPY", "¥", "yen", "yen", "", ""},
		{"INR", "₹", "rupee", "rupees", "paisa", "paise"},
		{"KRW", "₩", "won", "won", "", ""},
		{"CNY", "¥", "yuan", "yuan", "", ""},
		{"CHF", "", "franc", "francs", "centime", "centimes"},
		{"MXN", "$", "peso", "pesos", "centavo", "centavos"},
		{"ARS", "$", "peso", "pesos", "centavo", "centavos"},
		{"COP", "$", "peso", "pesos", "centavo", "centavos"},
		{"CLP", "$", "peso", "pesos", "", ""},
		{"PHP", "₱", "peso", "pesos", "centavo", "centavos"},
		{"ZAR", "", "rand", "rand", "cent", "cents"},
		{"NGN", "₦", "naira", "naira", "kobo", "kobo"},
		{"CAD", "$", "dollar", "dollars", "cent", "cents"},
		{"AUD", "$", "dollar", "dollars", "cent", "cents"},
		{"NZD", "$", "dollar", "dollars", "cent", "cents"},
		{"SGD", "$", "dollar", "dollars", "cent", "cents"},
		{"HKD", "$", "dollar", "dollars", "cent", "cents"},
	}
}
