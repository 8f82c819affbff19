package messaging

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/nyaruka/phonenumbers"

	"trunkline/conversation"
	"trunkline/conversation/chat"
	"trunkline/conversation/limits"
	"trunkline/dialog"
	"trunkline/internal/yamlfile"
	"trunkline/store"
)

// textTime is how long a caller waits for the network to accept a text.
const textTime = 5 * time.Second

// TextLimits bound the texts that go to callers during calls. A caller's number can be forged, and each text is paid for.
type TextLimits struct {
	PerCaller int64 `yaml:"per_caller"` // in a day
	PerDay    int64 `yaml:"per_day"`
	// Countries are those whose numbers may be texted. With none, it is the line's own.
	Countries []string `yaml:"countries"`
}

// DefaultTextLimits returns the limits of a line that sets none.
func DefaultTextLimits() TextLimits { return TextLimits{PerCaller: 3, PerDay: 1000} }

// Check reports each fault with its path.
func (l TextLimits) Check(report func(path, problem string)) {
	if min(l.PerCaller, l.PerDay) < 0 {
		report("", "per_caller and per_day must be 0, for no texts, or more")
	}
	for i, country := range l.Countries {
		if !phonenumbers.GetSupportedRegions()[country] {
			report(yamlfile.Index("countries", i), "must be a country's two capital letters, such as US or GB")
		}
	}
}

// SendText implements conversation.Texts. It does not use the outbox, since the agent must know at once how it went.
func (s *Service) SendText(ctx context.Context, text conversation.Text) error {
	line := s.lineForTexts(text)
	if line == nil {
		return conversation.ErrNoTextNumber
	}
	if err := line.mayText(text.Caller); err != nil {
		return err
	}
	parts := SMS.Split(dialog.Reply{Text: text.Words})
	if len(parts) != 1 {
		return errors.New("the text is empty, or too long for one message")
	}
	ctx, cancel := context.WithTimeout(ctx, textTime)
	defer cancel()
	err := s.Store.Counters.Spend(ctx, time.Now(),
		store.Quota{Name: "texts to " + text.Caller, Period: limits.Day, Amount: 1, Limit: line.Texts.PerCaller},
		store.Quota{Name: "texts from " + line.Address, Period: limits.Day, Amount: 1, Limit: line.Texts.PerDay})
	if errors.Is(err, store.ErrSpent) {
		return errors.New("the day's limit on texts is reached")
	}
	if err == nil {
		err = s.send(ctx, line, chat.Outgoing{Route: chat.Route{To: text.Caller}, Conversation: text.Conversation, Frames: []chat.Frame{{Reply: parts[0]}}})
	}
	if err == nil {
		return nil
	}
	s.Count(line, Undelivered)
	if refused, ok := errors.AsType[*Refusal](err); ok {
		err = errors.Join(err, s.heed(ctx, line, text.Caller, *refused))
	}
	return fmt.Errorf("the text was not sent: %w", err)
}

// lineForTexts returns the agent's line that the caller dialled, or else its first, or nil.
func (s *Service) lineForTexts(text conversation.Text) *Line {
	var lines []*Line
	for _, agent := range text.Agents {
		lines = append(lines, s.Lines(SMS, agent)...)
	}
	if len(lines) == 0 {
		return nil
	}
	return lines[max(0, slices.IndexFunc(lines, func(l *Line) bool { return l.Address == text.Called }))]
}

// mayText refuses a number that cannot take texts, that charges for them, or that is in a country which the line does not serve.
func (l *Line) mayText(caller string) error {
	number, err := phonenumbers.Parse(caller, "")
	if err != nil || !strings.HasPrefix(caller, "+") || !phonenumbers.IsValidNumber(number) {
		return errors.New("the caller's number is withheld, or is not a public number")
	}
	if kind := phonenumbers.GetNumberType(number); kind != phonenumbers.MOBILE && kind != phonenumbers.FIXED_LINE_OR_MOBILE {
		return errors.New("the caller's number is not a mobile phone's")
	}
	countries := l.Texts.Countries
	if own, err := phonenumbers.Parse(l.Address, ""); len(countries) == 0 && err == nil {
		countries = []string{phonenumbers.GetRegionCodeForNumber(own)}
	}
	if !slices.Contains(countries, phonenumbers.GetRegionCodeForNumber(number)) {
		return errors.New("the caller's country is not under texts.countries")
	}
	return nil
}
