package realtime

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"time"

	"trunkline/dialog/llm"
	"trunkline/internal/capped"
	"trunkline/internal/openaiapi"
	"trunkline/media"
)

// A reply of 4,096 tokens, the most that there can be, lasts under four minutes.
const (
	longestReply = 5 * time.Minute
	maxItems     = 128
)

var errEmpty = errors.New("the reply is empty")

// settings are the part of a request that the session keeps.
type settings struct {
	instructions string
	tools        []llm.Tool
}

func (a settings) equal(b settings) bool {
	return a.instructions == b.instructions && slices.EqualFunc(a.tools, b.tools, func(x, y llm.Tool) bool {
		return x.Name == y.Name && x.Description == y.Description && slices.Equal(x.Schema, y.Schema)
	})
}

// response is one answer of the model's. The session's lock guards it.
type response struct {
	asked []*item // the conversation that it answers
	// claimed says that a turn is passing it on. Until then it runs on a pause alone.
	claimed, cancelled bool

	id        string
	converter *converter
	outputs   []*output
	pieces    []piece // not yet passed on
	length    time.Duration
	heard     *heard // nil unless the caller has cut it short

	done     bool
	calls    []llm.Call
	filtered bool
}

// output is one of a response's items.
type output struct {
	*item
	transcript string
	sounded    bool
}

// piece is some of a response's audio or of its words. With neither, it shows that the model is at work.
type piece struct {
	audio []byte
	text  string
}

// heard is the part of a response that was played.
type heard struct {
	length time.Duration
	words  string
}

// The lock is held for each method below.

// respond returns a response to the wanted conversation, which is the latest one if that was asked the same
// and no turn has had it. It returns nil while another is still ending, because the server runs one at a time.
func (s *Session) respond(want settings, wanted []*item) *response {
	if r := s.response; r != nil {
		if !r.claimed && !r.cancelled && s.settings.equal(want) && slices.EqualFunc(r.asked, wanted, same) {
			return r
		}
		s.cancel(r)
		if !r.done {
			return nil
		}
	}
	if !s.settings.equal(want) {
		s.settings = want
		tools := []object{}
		for _, t := range want.tools {
			tools = append(tools, object{"type": "function", "name": t.Name, "description": t.Description, "parameters": t.Schema})
		}
		s.update(object{"instructions": want.instructions + s.respellings(), "tools": tools})
	}
	s.history.become(wanted, s.send)
	s.queue([]byte(`{"type":"response.create"}`))
	s.response = &response{asked: wanted, converter: newConverter(s.format, openaiapi.PCMRate, media.Linear16k.Rate())}
	return s.response
}

func (s *Session) cancel(r *response) {
	if !r.done && !r.cancelled {
		s.queue([]byte(`{"type":"response.cancel"}`))
	}
	r.cancelled, r.pieces = true, nil
	s.notify()
}

// cancelUnclaimed stops a response that was begun on a pause which has turned out to end no turn.
func (s *Session) cancelUnclaimed() {
	if r := s.response; r != nil && !r.claimed {
		s.cancel(r)
	}
}

// truncate cuts the server's audio to what the caller heard. It waits for the response's end,
// before which the server would keep the whole transcript. A reply in several items is replaced by its words instead.
func (s *Session) truncate(r *response) {
	sounded := slices.DeleteFunc(slices.Clone(r.outputs), func(o *output) bool { return !o.sounded })
	if r.heard == nil || !r.done || len(sounded) != 1 || !s.history.holds(sounded[0].id) {
		return
	}
	end := min(r.heard.length, r.length).Milliseconds()
	s.send(object{"type": "conversation.item.truncate", "item_id": sounded[0].id, "content_index": 0, "audio_end_ms": end})
	sounded[0].content, r.heard = content{role: llm.Assistant, text: r.heard.words}, nil
}

func (s *Session) handleResponse(e *openaiapi.Event) error {
	r, id := s.response, cmp.Or(e.ResponseID, e.Response.ID)
	if r != nil && r.id == "" && e.Type == "response.created" {
		r.id = id
	}
	if r == nil || r.done || id != r.id { // audio trails after a cancellation
		return nil
	}
	var next piece
	switch e.Type {
	case "response.output_item.added":
		s.outputOf(r, e.Item.ID)
	case openaiapi.AudioDelta:
		next.audio = r.converter.convert(e.Audio)
		r.length += s.format.Duration(len(next.audio))
		s.outputOf(r, e.ItemID).sounded = true
	case "response.output_audio_transcript.delta":
		next.text = r.transcribe(s.outputOf(r, e.ItemID), e.Delta)
	case "response.output_audio_transcript.done":
		if o := s.outputOf(r, e.ItemID); o.transcript == "" {
			next.text = r.transcribe(o, e.Transcript)
		}
	case "response.done":
		return s.finish(r, e)
	}
	if r.length > longestReply || len(r.outputs) > maxItems || slices.ContainsFunc(r.outputs, func(o *output) bool { return len(o.transcript) > maxTranscript }) {
		return capped.ErrTooLarge
	}
	if !r.cancelled {
		r.pieces = append(r.pieces, next)
		s.notify()
	}
	return nil
}

// transcribe adds to an item's words, and returns what that adds to the response's.
func (r *response) transcribe(o *output, delta string) string {
	starts := o.transcript == "" && o != r.outputs[0]
	o.transcript += delta
	if starts {
		return " " + delta
	}
	return delta
}

func (s *Session) outputOf(r *response, id string) *output {
	if at := slices.IndexFunc(r.outputs, func(o *output) bool { return o.id == id }); at >= 0 {
		return r.outputs[at]
	}
	r.outputs = append(r.outputs, &output{item: s.history.add(id)})
	return r.outputs[len(r.outputs)-1]
}

// finish takes a response's end. Tool calls count only here, since they also come for responses that do not complete.
func (s *Session) finish(r *response, e *openaiapi.Event) error {
	s.spent.Add(s.service.config.Prices.of(e.Response.Usage))
	status := e.Response.Status
	switch {
	case status == "completed":
		s.service.list.Succeeded(0)
		for _, given := range e.Response.Output {
			o := s.outputOf(r, given.ID)
			o.content = content{role: llm.Assistant, text: strings.TrimSpace(o.transcript)}
			if given.Type == "function_call" {
				o.call = llm.Call{ID: given.CallID, Name: given.Name, Arguments: given.Arguments}
				r.calls = append(r.calls, o.call)
			}
		}
	case status == "incomplete":
		r.filtered = e.Response.Details.Reason == "content_filter"
	case status == "cancelled" && r.cancelled:
	default:
		return e.Response.Failure()
	}
	r.done = true
	s.truncate(r)
	s.notify()
	return nil
}
