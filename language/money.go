package language

import (
	"strings"

	"trunkline/internal/phrase"
)

// Money is money.yaml: the words for amounts of money.
type Money struct {
	Currencies phrase.Table[Currencies] `yaml:"currencies"` // names, signs and codes
	Cents      phrase.Table[Currencies] `yaml:"cents"`      // the names of their hundredths
	Signs      map[string]string        `yaml:"signs"`      // the sign that each currency is written with, by its code
	Prefixes   phrase.Set               `yaml:"prefixes"`   // names that come before an amount, as signs and codes do: "Rs"

	Of           phrase.Set            `yaml:"of"`            // between an amount and its currency: "un millón de euros"
	CentsLinks   phrase.Set            `yaml:"cents_links"`   // between the whole units and the cents: "and"
	BareCents    phrase.Set            `yaml:"bare_cents"`    // those links after which a number is surely cents: "con"
	Alternatives phrase.Set            `yaml:"alternatives"`  // between two amounts after one sign: "$50 or 60"
	Ranges       phrase.Set            `yaml:"ranges"`        // between two amounts before one name: "10 to 20 dollars"
	Unnumbered   phrase.Table[float64] `yaml:"unnumbered"`    // amounts without a number, which end in their currency: "a dollar"
	NotAnAmount  phrase.Set            `yaml:"not_an_amount"` // after one of those: the "account" of "a dollar account"
	Weights      phrase.Set            `yaml:"weights"`       // a currency's name and a word that make it a weight: "pounds of"
	NotMoney     phrase.Set            `yaml:"not_money"`     // after a bare number that counts something else: "people"

	// SignFirstIn lists the regions with a decimal comma in which the sign still comes before an amount.
	SignFirstIn []string `yaml:"sign_first_in"`
	Cards       Cards    `yaml:"cards"`
}

// Cards is the words for payment cards.
type Cards struct {
	Ending      string     `yaml:"ending"`       // writes a card's number from its last {digits}
	Expiry      string     `yaml:"expiry"`       // says an expiry date from {month} and {year}
	ExpiryCues  phrase.Set `yaml:"expiry_cues"`  // before an expiry date that was not asked for
	ExpiryLinks phrase.Set `yaml:"expiry_links"` // between its month and its year: "slash"
}

// Currencies is the ISO 4217 codes that a word may mean, the likeliest first. A file puts spaces between them.
type Currencies []string

// UnmarshalText reads codes that have spaces between them.
func (c *Currencies) UnmarshalText(text []byte) error {
	*c = strings.Fields(string(text))
	return nil
}

// CurrenciesOf returns what a currency's name, sign or code may mean.
func (m *Money) CurrenciesOf(name string) Currencies {
	codes, _ := m.Currencies.At(phrase.NewStream(name), 0)
	return codes
}
