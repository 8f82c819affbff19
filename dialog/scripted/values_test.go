package scripted_test

import (
	"testing"

	"trunkline/dialog"
)

func TestValuesAreReadAndWrittenInTheAgentsLanguage(t *testing.T) {
	talk(t, build(t, `
language: pl-PL
intents:
  pay:
    utterances: [chcę zapłacić]
    slots:
      who: {entity: name, prompt: "Kto?"}
      amount: {entity: money, prompt: "Ile?"}
      day: {entity: date, prompt: "Kiedy?"}
    response: "${who}: ${amount}, ${day}. Dziś jest ${weekday}."
`), dialog.Web, `
		> chcę zapłacić
		< Kto?
		> nazywam się Ewa Nowak
		< Ile?
		> sto dwa złote pięć groszy
		< Kiedy?
		> piątego września dwa tysiące trzydziestego roku
		< Ewa Nowak: 102,05 zł, 5 września 2030. Dziś jest środa.`)
}
