package builtin

import (
	"strings"
	"testing"

	"trunkline/internal/dataset"
)

func stopsCalls(t testing.TB, c *Callees, tag, text string) bool {
	t.Helper()
	stops, err := c.StopsCalls(t.Context(), tag, text)
	if err != nil {
		t.Fatal(err)
	}
	return stops
}

func answerer(t testing.TB, c *Callees, tag, text string) Answerer {
	t.Helper()
	who, err := c.Answerer(t.Context(), tag, text)
	if err != nil {
		t.Fatal(err)
	}
	return who
}

func TestCalleesAreUnderstoodInWordsThatAreNoExample(t *testing.T) {
	t.Parallel()
	c := NewCallees(embedded(t))
	for want, texts := range map[bool]string{
		true: "en Stop calling me! | en Look, I've told you before, don't ring this number again. | en Please take my mother off your calling list. | " +
			"es Por favor, no me llamen más. | de Rufen Sie mich bitte nie wieder an! | fr Arrêtez de m'appeler, merci. | sv Sluta ringa mig, tack.",
		false: "en Can you call me back after lunch? | en Don't call before ten, I work nights. | en No, cancel the appointment. | en Stop. | " +
			"en If you record your name and reason for calling, I'll see if this person is available. | en We can't take your call, please call again later. | " +
			"es Llámeme el lunes. | de Rufen Sie mich bitte am Montag an. | fr Non, pas du tout.",
	} {
		for line := range strings.SplitSeq(texts, " | ") {
			if tag, text, _ := strings.Cut(line, " "); stopsCalls(t, c, tag, text) != want {
				t.Errorf("%q asks for no more calls: want %v", text, want)
			}
		}
	}
	for want, texts := range map[Answerer]string{
		Human:    "en Hello, Priya speaking. | en Good afternoon, Oakwood Surgery, how can I help? | es ¿Sí, quién es?",
		Mailbox:  "en Hey, it's Tom, I can't get to my phone, leave me a message. | en Hi, you've reached Jenny and | fr Vous êtes bien sur la messagerie de Luc.",
		Screener: "en Hi, the person you're calling is using a screening service from Google. Go ahead and say your name and why you're calling.",
		Hold:     "en Thanks. Please stay on the line.",
	} {
		for line := range strings.SplitSeq(texts, " | ") {
			if tag, text, _ := strings.Cut(line, " "); answerer(t, c, tag, text) != want {
				t.Errorf("%q: got %q, want %s", text, answerer(t, c, tag, text), want)
			}
		}
	}
}

func TestRealUtterancesDoNotStopCalls(t *testing.T) {
	c := NewCallees(embedded(t))
	for set, step := range map[string]int{
		"answers-sgd": 1, "turns-text-primock": 1, "intents-clinc150": 8, "intents-banking77": 8, "intents-hwu64": 8, "intents-hint3": 1,
	} {
		var alarms rate
		for i, row := range dataset.Index(t, set) {
			if i%step == 0 {
				alarms.add(t, row["text"], stopsCalls(t, c, "en", row["text"]), false, row["label"])
			}
		}
		alarms.check(t, set, 0, 0.5)
	}
	var alarms rate
	for _, row := range dataset.Index(t, "intents-xsid") {
		if row["language"] != "en" {
			alarms.add(t, row["text"], stopsCalls(t, c, row["language"], row["text"]), false, row["language"])
		}
	}
	alarms.check(t, "intents-xsid, other than English", 0, 0.5)
}

// No public set has such requests, so these are model-written. They run with the public sets, as a measurement.
func TestOtherWordingsStopCalls(t *testing.T) {
	dataset.Dir(t, "")
	rows, err := dataset.Read("testdata/stop_calling.tsv")
	if err != nil {
		t.Fatal(err)
	}
	c, rates := NewCallees(embedded(t)), map[string]*rate{"stop": {}, "other": {}}
	for _, row := range rows {
		rates[row["label"]].add(t, row["text"], stopsCalls(t, c, "en", row["text"]), row["label"] == "stop", row["label"])
	}
	rates["stop"].check(t, "requests for no more calls", 80, 100)
	rates["other"].check(t, "what comes close", 0, 15)
}

func BenchmarkStopsCalls(b *testing.B) {
	c := NewCallees(embedded(b))
	const text = "Yes, that time suits me, but could you send me a reminder?"
	stopsCalls(b, c, "en", text)
	for b.Loop() {
		stopsCalls(b, c, "en", text)
	}
}
