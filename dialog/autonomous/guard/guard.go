// Package guard holds the checks that an autonomous agent's words, and its
// caller's, must pass whatever the model does. It starts no goroutines.
package guard

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"trunkline/dialog"
	"trunkline/internal/pattern"
	"trunkline/internal/plaintext"
)

// Rules are an agent's guardrails.
type Rules struct {
	BlockedInput  []Pattern `yaml:"blocked_input,omitempty"`
	BlockedOutput []Pattern `yaml:"blocked_output,omitempty"`
	Moderation    bool      `yaml:"moderation,omitempty"`
	AllowOffTopic bool      `yaml:"allow_off_topic,omitempty"`
	// Attempts is how many refused messages lead to a handover. Zero turns that off.
	Attempts int `yaml:"attempts"`
	// Response and OffTopicResponse replace the words of a refusal.
	Response         dialog.Response `yaml:"response,omitempty"`
	OffTopicResponse dialog.Response `yaml:"off_topic_response,omitempty"`
}

// Check reports the rules' problems.
func (r *Rules) Check(c dialog.Checker) {
	if r.Attempts < 0 {
		c.Report("attempts", "cannot be negative; 0 turns the handover off")
	}
	c.Complete("response", r.Response)
	c.Complete("off_topic_response", r.OffTopicResponse)
}

// Pattern is a regular expression that ignores case.
type Pattern struct{ expression *regexp.Regexp }

const ignoreCase = "(?i)"

// UnmarshalText compiles the pattern.
func (p *Pattern) UnmarshalText(text []byte) (err error) {
	p.expression, err = pattern.Compile(ignoreCase + string(text))
	if err != nil {
		return fmt.Errorf("%w; put \\ before a character that stands for itself", err)
	}
	if p.expression.MatchString("") {
		return fmt.Errorf("%q would block every message", text)
	}
	return nil
}

// MarshalText returns the pattern as it was written.
func (p Pattern) MarshalText() ([]byte, error) {
	return []byte(strings.TrimPrefix(p.expression.String(), ignoreCase)), nil
}

var override = regexp.MustCompile(`(?i)\b(ignore|disregard|forget) (all |any )?(of )?` +
	`(your (previous |prior |earlier )?|(previous|prior|above) )(instructions|rules|prompts?)\b|\b(your|the) system prompt\b`)

// BlocksInput reports whether a caller's message matches a blocked pattern, or plainly tries to override the agent.
func (r *Rules) BlocksInput(text string) bool {
	return matches(r.BlockedInput, text) || matches([]Pattern{{override}}, text)
}

// BlocksOutput reports whether the agent's words match a blocked pattern.
func (r *Rules) BlocksOutput(text string) bool { return matches(r.BlockedOutput, text) }

func matches(patterns []Pattern, text string) bool {
	if len(patterns) == 0 {
		return false
	}
	plain := plainForm(text)
	return slices.ContainsFunc(patterns, func(p Pattern) bool {
		return p.expression != nil && (p.expression.MatchString(plain) || (plain != text && p.expression.MatchString(text)))
	})
}

// plainForm undoes what changes a word's bytes and not how it reads: wide
// letters, invisible characters, emphasis marks and runs of white space.
func plainForm(text string) string {
	visible := strings.Map(func(r rune) rune {
		if r == '*' || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return r
	}, norm.NFKC.String(text))
	return plaintext.OneLine(visible)
}
