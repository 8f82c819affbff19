package conformance

import (
	"context"
	"fmt"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/llm"
	"trunkline/media"
	"trunkline/voice/realtime"
)

// SpeechModel is a speech-to-speech model under test.
type SpeechModel struct {
	Config realtime.Config
	// Speak returns text as speech, and Hear fails unless audio says text.
	Speak func(ctx context.Context, format media.Format, text string) ([]byte, error)
	Hear  func(ctx context.Context, format media.Format, audio []byte, text string) error

	// Delays holds each spoken answer's time to its first sound.
	Delays []time.Duration
	// Usage is that of all the answers.
	Usage dialog.Usage
}

var parrot = llm.Message{Role: llm.System, Text: "Say the caller's last words back to them, and nothing else."}

// Cases returns what calls rely on.
func (m *SpeechModel) Cases() []Case {
	return append(forEachFormat("hears and answers in", m.answers),
		Case{"calls a tool and reads its result", m.usesTool}, Case{"goes on from a reply that was cut short", m.goesOn})
}

func (m *SpeechModel) answers(ctx context.Context, format media.Format) error {
	trial := realtime.NewTrial(ctx, m.Config, format)
	defer trial.Close()
	said, err := m.say(ctx, trial, format, sentence)
	if err != nil {
		return err
	}
	answer, err := m.expect(ctx, trial, sentence, llm.Request{Messages: []llm.Message{parrot, said}})
	if err != nil {
		return err
	}
	return m.Hear(ctx, format, answer.Audio, sentence)
}

func (m *SpeechModel) usesTool(ctx context.Context) error {
	trial := realtime.NewTrial(ctx, m.Config, media.ULaw)
	defer trial.Close()
	request := llm.Request{Tools: []llm.Tool{weather}, Messages: []llm.Message{
		{Role: llm.System, Text: "Be brief."}, user("Use the tool to find the weather in Zürich, and then quote its result."),
	}}
	answer, err := m.expect(ctx, trial, "", request)
	if err != nil {
		return err
	}
	if len(answer.Calls) != 1 {
		return fmt.Errorf("it said %.80q and made %d calls, where one was wanted", answer.Text, len(answer.Calls))
	}
	request.Messages = append(request.Messages,
		llm.Message{Role: llm.Assistant, Text: answer.Text, Calls: answer.Calls}, llm.Message{Role: llm.ToolRole, CallID: answer.Calls[0].ID, Text: "drizzle"})
	_, err = m.expect(ctx, trial, "drizzle", request)
	return err
}

// goesOn makes each change that calls make to a conversation: it truncates a reply, and deletes and inserts items.
func (m *SpeechModel) goesOn(ctx context.Context) error {
	trial := realtime.NewTrial(ctx, m.Config, media.ULaw)
	defer trial.Close()
	welcome, note := llm.Message{Role: llm.Assistant, Text: "How can I help?"}, llm.Message{Role: llm.System, Text: "It is Monday."}
	first, err := m.say(ctx, trial, media.ULaw, sentence)
	if err == nil {
		_, err = m.expect(ctx, trial, sentence, llm.Request{Messages: []llm.Message{parrot, welcome, note, first}})
	}
	if err != nil {
		return err
	}
	cut := llm.Message{Role: llm.Assistant, Text: "good morning"}
	trial.Interrupt(600*time.Millisecond, cut.Text)
	second, err := m.say(ctx, trial, media.ULaw, "thank you")
	if err != nil {
		return err
	}
	call := llm.Call{ID: llm.NewCallID(), Name: weather.Name, Arguments: "{}"}
	_, err = m.expect(ctx, trial, "thank you", llm.Request{Messages: []llm.Message{
		parrot, welcome, first, cut, {Role: llm.Assistant, Calls: []llm.Call{call}}, {Role: llm.ToolRole, CallID: call.ID, Text: "drizzle"}, note, second,
	}})
	return err
}

// say returns the message that stands for some speech.
func (m *SpeechModel) say(ctx context.Context, trial *realtime.Trial, format media.Format, text string) (llm.Message, error) {
	speech, err := m.Speak(ctx, format, text)
	if err != nil {
		return llm.Message{}, err
	}
	words, err := trial.Say(ctx, speech)
	return user(words), expectWords(words, err, text)
}

// expect fails unless the answer holds some words.
func (m *SpeechModel) expect(ctx context.Context, trial *realtime.Trial, words string, request llm.Request) (realtime.Answer, error) {
	answer, err := trial.Ask(ctx, request)
	m.Usage.Add(answer.Usage)
	if answer.Delay > 0 {
		m.Delays = append(m.Delays, answer.Delay)
	}
	if err == nil && !strings.Contains(Plain(answer.Text), words) {
		err = fmt.Errorf("it answered %.80q, where %q was wanted", answer.Text, words)
	}
	return answer, err
}
