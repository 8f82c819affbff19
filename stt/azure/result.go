package azure

import (
	"fmt"
	"time"

	"trunkline/internal/azureapi"
	"trunkline/internal/failover"
	"trunkline/stt"
)

type object = map[string]any

// result is the body of a hypothesis, a phrase or the end of speech.
type result struct {
	RecognitionStatus string
	Text              string // of a hypothesis
	DisplayText       string
	NBest             []struct{ Display string }
	Offset, Duration  int64
}

func (r result) end() time.Duration { return time.Duration(r.Offset+r.Duration) * azureapi.Tick }

func (r result) transcripts(alternatives bool) (best string, others stt.Alternatives) {
	if len(r.NBest) == 0 {
		return r.DisplayText, others
	}
	for n, other := range r.NBest[1:] {
		if alternatives && n < len(others) {
			others[n] = other.Display
		}
	}
	return r.NBest[0].Display, others
}

// statusError is the status of a phrase that reports a fault.
type statusError string

func (s statusError) Error() string { return fmt.Sprintf("recognition status %.40s", string(s)) }

// Advice implements [failover.Adviser].
func (s statusError) Advice() failover.Advice {
	return failover.Advice{Final: s == "BadRequest" || s == "Forbidden", Down: s == "Forbidden"}
}
