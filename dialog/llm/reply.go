package llm

import (
	"crypto/rand"
	"errors"
	"io"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/sashabaranov/go-openai"

	"trunkline/dialog"
)

// A model that never stops is cut off at these.
const (
	maxReplyBytes = 128 << 10
	maxCalls      = 32
)

// byteTime is about how long a byte of words takes to say.
const byteTime = time.Second / 15

var (
	errCut     = errors.New("the stream ended before the reply did")
	errEmpty   = errors.New("the reply is empty")
	errRunaway = errors.New("the reply does not end")
)

// reply gathers one stream, from any API.
type reply struct {
	*gate
	thoughts thoughtFilter

	calls       []partialCall
	bytes       int // of everything that the model produced
	hasText     bool
	finished    bool
	filtered    bool
	usage       *dialog.Usage // nil unless the server reports it
	cacheWrites int           // the tokens of its input that were written to the cache
	sealed      *Thoughts
}

type partialCall struct {
	index               int
	id, name, signature string
	arguments           []byte
}

func (r *reply) read(events eventStream) error {
	for r.bytes <= maxReplyBytes && len(r.calls) <= maxCalls {
		err := events.readInto(r)
		switch {
		case err != nil && r.finished:
			r.say(r.thoughts.flush())
			return nil // at worst the usage is lost
		case errors.Is(err, io.EOF):
			return errCut
		case err != nil:
			return err
		}
	}
	return errRunaway
}

// addText takes a piece of the model's message, which may hold its thoughts.
func (r *reply) addText(delta string) {
	r.bytes += len(delta)
	text, disowned := r.thoughts.write(delta)
	if disowned {
		r.hasText = r.restart() != ""
	}
	if r.thoughts.thinking() {
		r.worked(delta)
	}
	r.say(text)
}

func (r *reply) say(text string) {
	if text == "" {
		return
	}
	r.hasText = r.hasText || strings.TrimSpace(text) != ""
	if n := wordBytes(text); n > 0 {
		r.watchdog.Delivered(time.Duration(n) * byteTime)
	}
	r.write(text)
}

func (r *reply) addReasoning(delta string) {
	if delta != "" {
		r.thoughts.sentApart()
		r.bytes += len(delta)
		r.worked(delta)
	}
}

// addToCall takes a piece of a tool call. Some servers give every call index 0, or none, so a new id also starts a new call.
func (r *reply) addToCall(index int, id, name, arguments string) *partialCall {
	r.bytes += len(name) + len(arguments)
	r.worked(name + arguments)
	r.claim()
	at := len(r.calls) - 1
	for at >= 0 && (r.calls[at].index != index || (id != "" && id != r.calls[at].id)) {
		at--
	}
	if at < 0 {
		at = len(r.calls)
		r.calls = append(r.calls, partialCall{index: index, id: id})
	}
	call := &r.calls[at]
	if call.name == "" {
		call.name = name
	}
	call.arguments = append(call.arguments, arguments...)
	return call
}

func (r *reply) worked(unspoken string) {
	if strings.TrimSpace(unspoken) != "" {
		r.watchdog.Working()
	}
}

// wordBytes counts the bytes of letters and digits.
func wordBytes(text string) (n int) {
	for _, r := range text {
		if unicode.IsLetter(r) || unicode.IsNumber(r) {
			n += utf8.RuneLen(r)
		}
	}
	return n
}

func (r *reply) signed() bool {
	return slices.ContainsFunc(r.calls, func(call partialCall) bool { return call.signature != "" })
}

// wholeCalls replaces an id that a later request would be refused for.
func (r *reply) wholeCalls() []Call {
	const maxID = 40
	var calls []Call
	taken := map[string]bool{"": true}
	for _, call := range r.calls {
		if taken[call.id] || len(call.id) > maxID {
			call.id = NewCallID()
		}
		taken[call.id] = true
		calls = append(calls, Call{ID: call.id, Name: call.name, Arguments: string(call.arguments), Signature: call.signature})
	}
	if calls != nil {
		calls[0].Thoughts = r.sealed
	}
	return calls
}

// NewCallID returns an id for a call that no model made.
func NewCallID() string { return rand.Text()[:9] }

// cacheTokens are the parts of a prompt that were read from the cache, and written to it.
type cacheTokens = openai.ResponseInputTokensDetails

// count takes the server's own figures. cache may be nil.
func (r *reply) count(input, output int, cache *cacheTokens) {
	r.usage = &dialog.Usage{Input: input, Output: output}
	if cache != nil {
		r.usage.Cached, r.cacheWrites = cache.CachedTokens, cache.CacheWriteTokens
	}
}

func (r *reply) tokens(request Request) dialog.Usage {
	if r.usage != nil {
		usage := *r.usage
		if !r.finished { // only the prompt has been counted
			usage.Output = max(usage.Output, estimateTokens(r.bytes))
		}
		return usage
	}
	asked := 0
	for _, message := range request.Messages {
		asked += message.Size()
	}
	for _, tool := range request.Tools {
		asked += len(tool.Name) + len(tool.Description) + len(tool.Schema)
	}
	return dialog.Usage{Input: estimateTokens(asked), Output: estimateTokens(r.bytes)}
}

// A token of English is about four bytes.
func estimateTokens(bytes int) int { return (bytes + 3) / 4 }
