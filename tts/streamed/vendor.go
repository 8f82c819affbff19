package streamed

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"trunkline/internal/failover"
)

// Base returns a configured address, or else the vendor's, as the start of a socket's address.
func Base(configured, usual string) string {
	base := strings.TrimRight(cmp.Or(configured, usual), "/")
	if rest, isHTTP := strings.CutPrefix(base, "http"); isHTTP {
		return "ws" + rest
	}
	return base
}

var tagStart = regexp.MustCompile(`<([\pL/!?])|[\[\]]`)

// Literal blanks what starts a tag, such as <break/> or [laughter], for a vendor that obeys tags in plain text and has no way to escape them.
func Literal(text string) string { return tagStart.ReplaceAllString(text, " $1") }

// Refusal is an error that a vendor sends on a socket. It leaves out the vendor's message, which may quote the text.
type Refusal struct {
	Code string
	// Status is the HTTP status that stands for it, or 0.
	Status int
}

var plainCode = regexp.MustCompile(`^\w{1,64}$`)

func (r Refusal) Error() string {
	text := "error in the stream"
	if r.Status != 0 {
		text += fmt.Sprint(", status ", r.Status)
	}
	if plainCode.MatchString(r.Code) {
		text += ", code " + r.Code
	}
	return text
}

// Advice implements [failover.Adviser].
func (r Refusal) Advice() failover.Advice { return failover.AdviceOfResponse(r.Status, nil) }
