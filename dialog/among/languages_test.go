package among

import (
	"testing"
	"time"

	"trunkline/dialog/entity"
)

func TestMembersArePickedInEveryLanguage(t *testing.T) {
	now := time.Date(2027, 3, 9, 10, 0, 0, 0, time.UTC)
	visits := []string{"2027-03-11T09:00", "2027-03-11T14:30", "2027-03-12T16:00"}
	for _, c := range []struct {
		tag, kind    string
		members      []string
		named        bool
		answer, want string
	}{
		{"es", "name", []string{"Javier Vázquez", "Ana Ruiz"}, false, "jabier basques", "Javier Vázquez"},
		{"fr", "name", []string{"Philippe Renault", "Anne Martin"}, false, "filipe reno", "Philippe Renault"},
		{"de", "name", []string{"Stephan Meyer", "Jan Koch"}, false, "stefan maier", "Stephan Meyer"},
		{"it", "name", []string{"Chiara Bianchi", "Luca Neri"}, false, "kiara bianki", "Chiara Bianchi"},
		{"pt", "name", []string{"Luiz Souza", "Ana Lima"}, false, "luis sousa", "Luiz Souza"},
		{"nl", "name", []string{"Marc Meijer", "Els Bos"}, false, "mark meyer", "Marc Meijer"},
		{"pl", "name", []string{"Jerzy Chmura", "Ewa Lis"}, false, "jeży hmura", "Jerzy Chmura"},
		{"pl", "name", []string{"Jerzy Chmura", "Ewa Lis"}, false, "Adam Nowak", ""},
		{"nl", "code", []string{"1017 GC", "3511 AB"}, false, "tien zeventien Gerard Cornelis", "1017 GC"},
		{"it", "time", visits, true, "l'ultimo", visits[2]},
		{"pt", "time", visits, true, "quinta de manhã", visits[0]},
		{"nl", "time", visits, true, "doe maar half drie", visits[1]},
		{"nl", "time", visits, true, "donderdagochtend", visits[0]},
		{"de", "time", visits, true, "Donnerstagnachmittag bitte", visits[1]},
		{"pl", "time", visits, true, "o czwartej", visits[2]},
		{"pl", "time", visits, true, "poproszę drugi termin", visits[1]},
	} {
		e, _ := entity.Builtin(c.kind)
		match, _ := List{Members: c.members, Entity: e, Named: c.named}.Match(c.answer, nil, entity.Env{Language: c.tag, Now: now})
		if match.Value != c.want {
			t.Errorf("%s %q: got %q %v, want %q", c.tag, c.answer, match.Value, match.Readings, c.want)
		}
	}
}
