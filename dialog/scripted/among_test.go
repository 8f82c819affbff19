package scripted_test

import (
	"encoding/json"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/dialog"
	"trunkline/internal/dataset"
)

// recordAgent asks for one value. Its list is the context's "records", with a semicolon between members.
func recordAgent(t testing.TB, entity, slot string) *dialog.Agent {
	return build(t, `
language: en-GB
entities: {it: `+entity+`}
intents:
  check:
    utterances: [check]
    slots: {x: {entity: it, `+slot+`}}
    steps: [{set: {records: 'split(context.records, ";")'}}, {ask: x}, {say: "Took ${x.value}."}]
`)
}

func asked(t testing.TB, agent *dialog.Agent, channel dialog.Channel, records string) *caller {
	c := dial(t, agent, channel)
	c.result.State.Context = map[string]string{"records": records}
	return c.say("check")
}

// answers checks a table of "answer => what the agent takes or says", each in a conversation of its own. A bar begins an alternative transcript.
func answers(t *testing.T, entity, slot, records, table string) {
	t.Helper()
	agent := recordAgent(t, entity, "among: records, "+slot)
	for line := range strings.Lines(strings.TrimSpace(table)) {
		said, want, _ := strings.Cut(strings.TrimSpace(line), " =>")
		transcripts := strings.Split(said, " | ")
		c := asked(t, agent, dialog.Web, records).send(dialog.Input{Kind: dialog.Text, Text: transcripts[0], Alternatives: transcripts[1:]})
		got := strings.TrimSuffix(strings.TrimPrefix(c.heard(), "Took "), ".")
		if strings.HasPrefix(got, "Sorry, I didn't") {
			got = ""
		}
		if got != strings.TrimSpace(want) {
			t.Errorf("%s: %q gave %q, want %q", entity, said, got, strings.TrimSpace(want))
		}
	}
}

const (
	secretPrompt = `prompt: "What is it?"`
	namingPrompt = `prompt: "${records}?"`
	postcode     = `'[A-Z]{1,2}\d[A-Z\d]?\d[A-Z]{2}'`
)

func TestANearMissMatchesARecord(t *testing.T) {
	for _, entity := range []string{"{type: text}", "{type: code}", "{type: code, pattern: " + postcode + "}", "{pattern: " + postcode + "}"} {
		answers(t, entity, secretPrompt, "SW1A 1AA;M14 9DP;N4 2JE;N4 2JG", `
			sw1a1aa => SW1A 1AA
			it's sierra whiskey one alpha one double a => SW1A 1AA
			M for mother fourteen nine david peter => M14 9DP
			n 1 for 9 d t => M14 9DP
			and 4 2 j e => N4 2JE
			hello | m 1 4 9 d p => M14 9DP
			n 4 2 j t =>
			SW1A 2AA =>
			SW1A 8AA =>
			s w one a two a a =>
			M14 =>
			the first one =>
			B1 1BB, L2 2CC, M14 9DP or E3 3DD =>
			not M14 9DP =>`)
	}
	for _, entity := range []string{"{type: text}", "{type: name}"} {
		answers(t, entity, secretPrompt, "Kathryn Clarke;Siobhán O'Neill;Jon Read;Amy Williamson", `
			Bob Williamson =>
			Williamson =>
			my name is Catherine Clark => Kathryn Clarke
			siobhan o neill speaking => Siobhán O'Neill
			j o n r e a d => Jon Read
			John Reed => Jon Read
			Kathryn =>
			Mary Clarke =>
			the last one =>
			Bob Smith Amy Jones Kathryn Clarke Raj Patel =>`)
	}
	answers(t, "{type: address}", secretPrompt, "14 Station Road, Ely, CB7 4AA;Flat 2, 9 Mill Lane, Ely", `
		fourteen station rode => 14 Station Road, Ely, CB7 4AA
		flat two, nine mill lane => Flat 2, 9 Mill Lane, Ely
		41 Station Road =>
		114 Station Road =>`)
}

func TestDigitsDatesAndSecureValuesMatchExactly(t *testing.T) {
	for _, entity := range []string{"{type: digits}", "{type: text}"} {
		answers(t, entity, secretPrompt, "12345678;555", `
			one two three four five six seven eight => 12345678
			12345679 =>
			1234567 =>
			1234 5678 9 =>`)
	}
	answers(t, "{type: code}", secretPrompt, "ORD-12345", "o r t 12345 => ORD-12345\nORD 1234 =>")
	answers(t, "{type: text}", secretPrompt+", listen: {secure: true}", "Bluebell", "bluebell => Bluebell\nbluebel =>\nblue | bluebell =>")
	answers(t, "{type: code}", secretPrompt+", listen: {secure: true}", "KH5T", "kilo h five t => KH5T\nK85T =>\nKHVT =>")
	answers(t, "{type: date, prefer: past, needs_year: true}", secretPrompt, "1984-07-30T00:00:00", `
		30th of July 84 => 1984-07-30T00:00:00
		13 July 1984 | 30 July 1984 => 1984-07-30T00:00:00
		13 July 1984 =>
		July 1984 => And the rest?
		29 July 1984 or 30 July 1984 =>`)
}

func TestAMemberThatWasNotNamedIsNeverSaid(t *testing.T) {
	answers(t, "{type: code, pattern: "+postcode+"}", secretPrompt, "HU6 2ZY", "h u 6 2 said y => HU6 2ZY")
	answers(t, "{type: time}", secretPrompt, "03:30;15:30", "half past three =>")
	answers(t, "{type: name}", secretPrompt+", confirm: true", "Kathryn Clarke", "Catherine Clark => I have Catherine Clark. Is that right?")
	c := asked(t, recordAgent(t, "{type: name}", "among: records, "+secretPrompt), dialog.Voice, "Kathryn Clarke")
	if expect := c.result.State.Expect; expect.Phrases != nil || !expect.Alternatives {
		t.Errorf("the recogniser is told %+v", expect)
	}
}

func TestANamedListIsPickedFrom(t *testing.T) {
	answers(t, "{type: time}", namingPrompt, "14:00:00;9:00;16:30", `
		at two => 14:00:00
		nine please => 9:00
		the second one => 9:00
		I'll take the last => 16:30
		option 1 => 14:00:00
		the earlier one would be great => 9:00
		the later one => 16:30
		the morning one => 9:00
		the two o'clock one => 14:00:00
		the one at half four => 16:30
		something after three => 16:30
		in the afternoon => Do you mean 2 PM or 4:30 PM?
		I'm busy at two =>
		three =>
		at three | at two =>
		not the second one =>
		the fourth one =>
		number three => 16:30
		the second one, my wife is in then => 9:00
		not nine, the last one => 16:30
		the second one, no wait, hmm =>
		do you have anything later => Sorry, those are the only ones that I have. 14:00, 9:00 or 16:30?
		I can't make either => Sorry, those are the only ones that I have. 14:00, 9:00 or 16:30?
		none of those work for me => Sorry, those are the only ones that I have. 14:00, 9:00 or 16:30?
		neither => Sorry, those are the only ones that I have. 14:00, 9:00 or 16:30?
		none of those => Sorry, those are the only ones that I have. 14:00, 9:00 or 16:30?`)
	answers(t, "{type: time}", namingPrompt, "2027-03-09T09:00:00Z;2027-03-10T10:00:00+01:00;2027-03-10T14:00:00Z", `
		Tuesday => 2027-03-09T09:00:00Z
		Wednesday at nine => 2027-03-10T10:00:00+01:00
		Wednesday afternoon => 2027-03-10T14:00:00Z
		Tuesday at two =>
		at nine => Do you mean 9 March at 09:00 or 10 March at 09:00?`)
	answers(t, "{type: date}", namingPrompt, "2027-03-12;2027-04-02;2027-04-06", `
		the second => 2027-04-02
		the third => 2027-04-06
		the first one => 2027-03-12
		the Tuesday => 2027-04-06
		the March one => 2027-03-12`)
	answers(t, "{type: time_range}", namingPrompt, "08:00-12:00;12:00-18:00", "the morning => 08:00-12:00\nat 3 pm => 12:00-18:00\neight to twelve => 08:00-12:00")
	answers(t, "{type: money}", namingPrompt, "1,240.50;50", "fifty pounds => 50\n£1240.5 => 1,240.50\nthe smaller one => 50")
	answers(t, "{type: text}", namingPrompt, "Fixed Saver;Green Flex;Green Fixed Two Year", `
		fix saver => Fixed Saver
		the flex one => Green Flex
		not green flex, fixed saver => Fixed Saver
		three => Green Fixed Two Year
		the two year one => Green Fixed Two Year
		green => Do you mean Green Flex or Green Fixed Two Year?
		economy =>`)
}

func TestAlternativesMendADateOfBirth(t *testing.T) {
	agent := recordAgent(t, "{type: date, prefer: past, needs_year: true}", secretPrompt)
	for said, want := range map[string]string{
		"28th 1986|28th May 1986":              "Do you mean 28 May 1986?",
		"3 May 1980|3rd May 1980|3 May 1918":   "Took 1980-05-03.",
		"3 May 2020|3 May 2003|the 3 May 2003": "Do you mean 3 May 2020 or 3 May 2003?",
		"no|3 May 1980 4111 1111 1111 1111":    "Sorry, I didn't get that. What is it?",
	} {
		transcripts := strings.Split(said, "|")
		c := asked(t, agent, dialog.Web, "").send(dialog.Input{Kind: dialog.Text, Text: transcripts[0], Alternatives: transcripts[1:]})
		if c.heard() != want {
			t.Errorf("%s: %s", said, c.heard())
		}
	}
}

// outcomes counts, in percent, the answers that gave the caller's own value, that led to a question with it, that gave another,
// and that gave any when the caller's own was absent.
type outcomes struct{ right, offered, wrong, stranger float64 }

// The rules were written from the speakers of half 0. The figures of half 1 are blind.
func TestRecordsOfEVI(t *testing.T) {
	rows := dataset.Index(t, "entities-phone-evi")
	const birthDate = "{type: date, prefer: past, needs_year: true}"
	for _, test := range []struct {
		label, entity, slot string
		least               float64
	}{
		{"postcode", "{type: text}", "among: records, ", 78},
		{"postcode", "{type: code, pattern: " + postcode + "}", "among: records, ", 78},
		{"postcode", "{pattern: " + postcode + "}", "among: records, ", 78},
		{"name", "{type: text}", "among: records, ", 88},
		{"name", "{type: name}", "among: records, ", 88},
		{"dob", birthDate, "among: records, ", 82},
		{"dob", birthDate, "", 82},
	} {
		agent := recordAgent(t, test.entity, test.slot+secretPrompt)
		for half := range uint32(2) {
			own := slices.DeleteFunc(slices.Clone(rows), func(row dataset.Row) bool {
				return row["label"] != test.label || crc32.ChecksumIEEE([]byte(row["speaker"]))%2 != half
			})
			best, all := scoreRecords(t, agent, own, false), scoreRecords(t, agent, own, true)
			t.Logf("%s as %s %shalf %d of %d: best transcript %.1f, with alternatives %.1f", test.label, test.entity, test.slot, half, len(own), best, all)
			if all.right+all.offered < test.least || all.wrong > 6 || test.slot != "" && (all.wrong > 1 || all.stranger > 1) {
				t.Errorf("%s as %s: %+v", test.label, test.entity, all)
			}
		}
	}
}

func scoreRecords(t *testing.T, agent *dialog.Agent, rows []dataset.Row, withAlternatives bool) (total outcomes) {
	random, share := rand.New(rand.NewPCG(1, 1)), 100/float64(len(rows))
	for _, row := range rows {
		var others []string
		for len(others) < 5 {
			if other := rows[random.IntN(len(rows))]["expected"]; other != row["expected"] {
				others = append(others, other)
			}
		}
		input := dialog.Input{Kind: dialog.Text, Text: row["text"]}
		if withAlternatives {
			if err := json.Unmarshal([]byte(row["nbest"]), &input.Alternatives); err != nil {
				t.Fatal(err)
			}
			input.Alternatives = input.Alternatives[1:]
		}
		answer := func(records ...string) string {
			return asked(t, agent, dialog.Voice, strings.Join(records, ";")).send(input).heard()
		}
		switch heard := answer(append(others[:4:4], row["expected"])...); {
		case heard == "Took "+row["expected"]+".":
			total.right += share
		case strings.HasPrefix(heard, "Do you mean") && strings.Contains(heard, written(row["expected"])):
			total.offered += share
		case strings.HasPrefix(heard, "Took "):
			total.wrong += share
		}
		if strings.HasPrefix(answer(others...), "Took ") {
			total.stranger += share
		}
	}
	return total
}

func written(date string) string {
	day, _ := time.Parse(time.DateOnly, date)
	return day.Format("2 January 2006")
}

func BenchmarkANameAmongRecords(b *testing.B) {
	agent := recordAgent(b, "{type: name}", "among: records, "+secretPrompt)
	open := asked(b, agent, dialog.Voice, "Kathryn Clarke;Mohammed Dale;Jacqueline Fleming;Oliver Stevenson;Jon Read")
	for b.Loop() {
		c := *open
		c.send(dialog.Input{Kind: dialog.Text, Text: "yes my name is captain jenkins", Alternatives: []string{"yes my name is Kaplan Jenkins", "Catherine Clark"}})
	}
}

func TestAListIsNamedByAStepAndAnEarlyValueGivesNothingAway(t *testing.T) {
	talk(t, build(t, `
intents:
  check:
    utterances: [check, "check [9 am](at)"]
    slots: {at: {entity: time, among: times, prompt: "When?"}}
    steps: [{set: {times: '["03:30", "15:30", "09:00"]'}}, {ask: at}, {say: "Took ${at}."}]
  offer:
    utterances: [offer]
    slots: {at: {entity: time, among: times, prompt: "Which?"}}
    steps: [{set: {times: '["09:00", "11:00"]'}}, {say: "I have ${times}."}, {ask: at}, {say: "Took ${at}."}]
`), dialog.Web, `
		> check at half past three
		< When?

		> check at nine
		< Took 09:00.

		> offer
		> the second one
		< Took 11:00.`)
}
