package dialog

import (
	"strings"
	"testing"
	"testing/fstest"

	"trunkline/internal/yamlfile"
)

// show returns an agent's welcome as "type: text" for each reply.
func show(t *testing.T, source string, state State) string {
	t.Helper()
	var shown []string
	for _, reply := range start(t, source, state, nil).replies {
		shown = append(shown, reply.Type+": "+reply.Text)
	}
	return strings.Join(shown, " + ")
}

func TestChoicesDegrade(t *testing.T) {
	const source = `welcome: {text: "Which?", choices: [Red, Green, Blue, Pink]}`
	for channel, want := range map[Channel]string{
		Web:       "quick_reply: Which?",
		Messenger: "quick_reply: Which?",
		WhatsApp:  "list: Which?",
		SMS:       "text: Which?\n1. Red\n2. Green\n3. Blue\n4. Pink",
		Voice:     "text: Which? + text: Say Red, or press 1. Say Green, or press 2. Say Blue, or press 3. Say Pink, or press 4.",
	} {
		if got := show(t, source, State{Channel: channel}); got != want {
			t.Errorf("%s: got %q", channel, got)
		}
	}
}

func TestEveryTypeReachesEveryChannel(t *testing.T) {
	const choices, address = "text: Words, choices: [One way]", "text: Words, url: 'https://a.example/x'"
	for kind, fields := range map[string]string{
		QuickReply: choices, ButtonsReply: choices, ListReply: choices, NumberedListReply: choices, ListPickerReply: choices, TimePickerReply: choices,
		ImageReply: address, VideoReply: address, AudioReply: address, FileReply: address, MediaReply: address, RichLinkReply: address,
		CarouselReply: "text: Words, cards: [{title: A}]", FormReply: "text: Words, name: f, fields: [{name: a, label: A}]",
		EventReply: "text: Words, name: opened, data: {a: '${channel}'}",
	} {
		for _, channel := range channelNames() {
			first := start(t, "welcome: {type: "+kind+", "+fields+"}", State{Channel: Channel(channel)}, nil).replies[0]
			if _, shown := limitsOf(Channel(channel), first.Type); !shown || !strings.Contains(first.Text, "Words") || channel == "web" && first.Type != kind {
				t.Errorf("%s on %s became %+v", kind, channel, first)
			}
		}
	}
}

func TestChoicesCanBeSaidOrKeyed(t *testing.T) {
	echo := func(turn Turn, _ *Result) error {
		turn.Emit(Reply{Type: TextReply, Text: string(turn.Input.Kind) + " " + turn.Input.Text})
		return nil
	}
	const colours = `welcome: {text: "Which?", choices: [Red, {title: Sky blue, payload: b}]}`
	start(t, colours, onCall, echo).send(Keys, "2").hears("payload b", "")
	start(t, colours, onCall, echo).send(Text, "Um, sky blue please.").hears("payload b", "")
	start(t, colours, onCall, echo).send(Text, "the first one").hears("payload Red", "")
	start(t, colours, onCall, echo).send(Text, "3").hears("text 3", "")
	start(t, `welcome: {text: "How many?", choices: ["2", "4"]}`, onCall, echo).send(Keys, "2").hears("payload 2", "")
	start(t, `welcome: {text: "When?", choices: [9 am, 2 pm]}`, onCall, echo).send(Text, "one").hears("text one", "")
}

func TestTheMostParticularVersionIsUsed(t *testing.T) {
	const source = `
languages: [es]
welcome:
  - Plain.
  - {channel: sms, text: Short.}
  - {when: context.tier == "gold", text: "Gold ${caller}."}
  - {when: context.tier != "", text: Member.}
  - {language: es, text: Hola.}
`
	for want, state := range map[string]State{
		"Plain.":        {Language: "ja"},
		"Short.":        {Channel: SMS},
		"Gold ${date}.": {Channel: SMS, Context: map[string]string{"tier": "gold", "caller": "${date}"}},
		"Member.":       {Context: map[string]string{"tier": "tin"}},
		"Hola.":         {Language: "es-MX", Context: map[string]string{"tier": "gold"}},
	} {
		if got := show(t, source, state); got != "text: "+want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLongTextIsSplitBetweenWords(t *testing.T) {
	text := strings.TrimSpace(strings.Repeat("señal ", 500))
	replies := start(t, "welcome: "+text, State{Channel: SMS}, nil).replies
	if len(replies) != 2 || Transcript(replies) != text || len([]rune(replies[0].Text)) > 1600 {
		t.Errorf("got %d parts", len(replies))
	}
}

func TestAudioIsPlayedOnACall(t *testing.T) {
	profile := DefaultProfile()
	file := yamlfile.Parse("a.yaml", []byte("id: a\nwelcome: {file: ./hello.wav, text: Hello.}"))
	file.Decode(&profile)
	profile.Check(fstest.MapFS{"hello.wav": {Data: []byte("RIFF")}}, file.Report)
	for channel, want := range map[Channel]string{Voice: AudioReply, Web: TextReply} {
		c := &call{t: t, agent: NewAgent(profile, engineFunc(nil)), result: Result{State: State{Channel: channel}}}
		if got := c.send(Start, "").replies[0]; file.Err() != nil || got.Type != want || (len(got.WAV) > 0) != (channel == Voice) {
			t.Errorf("%s: got %+v, %v", channel, got, file.Err())
		}
	}
}

func TestAModelSeesNoCardOrSecureEntry(t *testing.T) {
	var seen Input
	c := start(t, "kind: autonomous\nlisten: {secure: true}", onCall, func(turn Turn, _ *Result) error {
		seen = turn.Input
		return nil
	})
	if c.send(Text, "it's 4111 1111 1111 1111"); seen.Text != "it's [card]" || c.result.Heard != seen.Text {
		t.Errorf("the model saw %q, and %q was heard", seen.Text, c.result.Heard)
	}
	if c.send(Keys, "1234"); seen.Text != Hidden || seen.Entry != "1234" {
		t.Errorf("the model saw %+v", seen)
	}
}

func TestNoPartOfARecordHoldsACard(t *testing.T) {
	state := State{Context: map[string]string{"card": "4111111111111111"}}
	reply := start(t, `welcome: {text: "${context.card}?", choices: ["Use ${context.card}"]}`, state, nil).replies[0]
	if got := reply.Record().PlainText(); got != "[card]?\n1. Use [card]" || reply.Stored != "[card]?" {
		t.Errorf("got %q and %q", got, reply.Stored)
	}
}

func TestBadResponses(t *testing.T) {
	for source, want := range map[string]string{
		"welcome: {channel: whatsapp, type: reply_buttons, text: a, choices: [a, b, c, d]}":                        "at most 3 choices, not 4",
		"channels: [whatsapp]\nwelcome: {type: reply_buttons, text: a, choices: [twenty-one characters]}":          "at most 20 characters",
		"welcome: {channel: whatsapp, type: reply_buttons, choices: [a], text: " + strings.Repeat("a", 1025) + "}": "at most 1024 characters",
		"welcome: {type: carosel}":                      `did you mean "carousel"`,
		"welcome: Hello ${calller}":                     `did you mean "caller"`,
		"welcome: Hello ${caller":                       "not closed",
		"welcome: {text: a, when: 'caller =='}":         "write a condition such as",
		"welcome: {text: a, language: de}":              "does not speak",
		"welcome: {type: image, url: 'javascript:x()'}": "not a web address",
		"welcome: {file: ../secret.wav}":                "in the folder of the agent's file",
		"responses: {falback: a}":                       `did you mean "fallback"`,
		"time_zone: Mars/Base":                          "unknown time zone",
		"listen: {input: both, terminator: ab}":         "must be one key",
	} {
		if _, err := readProfile(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.70s: got %v", source, err)
		}
	}
}
