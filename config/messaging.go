package config

import (
	"trunkline/internal/yamlfile"
	"trunkline/mail"
	"trunkline/messaging"
	"trunkline/web/sms"
	"trunkline/web/whatsapp"
)

// Messaging is the numbers and addresses at which agents take messages.
type Messaging struct {
	SMS      []sms.Config      `yaml:"sms"`
	WhatsApp []whatsapp.Config `yaml:"whatsapp"`
	Email    []mail.Config     `yaml:"email"`
}

// lineConfig is one entry of those lists.
type lineConfig interface {
	Check(report)
	Line() *messaging.Line
}

// Lines returns a line for each entry.
func (m Messaging) Lines() []*messaging.Line {
	return appendLines(appendLines(appendLines(nil, m.SMS), m.WhatsApp), m.Email)
}

func appendLines[T lineConfig](lines []*messaging.Line, entries []T) []*messaging.Line {
	for _, entry := range entries {
		lines = append(lines, entry.Line())
	}
	return lines
}

func (m Messaging) checkLines(report report) {
	checkEntries("sms", m.SMS, report)
	checkEntries("whatsapp", m.WhatsApp, report)
	checkEntries("email", m.Email, report)
}

func checkEntries[T lineConfig](list string, entries []T, report report) {
	checkProviders(list, entries, false, report)
	seen := map[string]bool{}
	for i, line := range appendLines(nil, entries) {
		if seen[line.Address] {
			report(yamlfile.Index(list, i), "an earlier entry has the same number or address; remove one")
		}
		seen[line.Address] = true
	}
}
