package llm

import (
	"context"
	"errors"
	"sync"

	"github.com/anthropics/anthropic-sdk-go"
	"github.com/sashabaranov/go-openai"

	"trunkline/internal/openaiapi"
)

// server is one entry of the llm list.
type server struct {
	Config
	transport *openaiapi.Transport
	chat      *openai.Client // nil for Anthropic
	responses *openai.Client
	messages  *anthropic.MessageService // for Anthropic only
	dialects  sync.Map                  // by model, where the server's answers have corrected the guess
}

func newServer(config Config) *server {
	s := &server{Config: config, transport: openaiapi.NewTransport(config.address())}
	switch config.Provider {
	case "anthropic":
		s.messages = newMessages(config, s.transport)
	case "azure":
		s.chat, s.responses = s.transport.Azure(config.APIKey, config.APIVersion), s.transport.AzureV1(config.APIKey)
	default:
		s.chat = s.transport.OpenAI(config.APIKey)
		s.responses = s.chat
	}
	return s
}

func (s *server) dialect(model string) dialect {
	if known, ok := s.dialects.Load(model); ok {
		return known.(dialect)
	}
	return guessDialect(s.Provider, model)
}

// stream asks for a reply, and asks again while the server's refusals say how the request must change.
// A correction is kept only once it has worked.
func (s *server) stream(ctx context.Context, request Request, output *gate) (Response, error) {
	known := s.dialect(request.Model)
	for d := known; ; {
		r := &reply{gate: output, thoughts: thoughtFilter{untagged: d.thinksUntagged}}
		response, err := s.ask(ctx, request, d, r)
		if corrected := d.corrected(request, err); corrected != d {
			d = corrected
			continue
		}
		d.thinksUntagged = r.thoughts.untagged
		d.signsCalls = d.signsCalls || r.signed()
		if err == nil && d != known {
			s.dialects.Store(request.Model, d)
		}
		return response, err
	}
}

// eventStream is a reply's server-sent events.
type eventStream interface {
	// readInto adds the next event to a reply. It returns io.EOF after the last.
	readInto(*reply) error
	Close() error
}

// rawEvents is a stream of OpenAI's library, whose events are decoded here.
type rawEvents struct {
	rawStream
	decode func(event []byte, into *reply) error
}

type rawStream interface {
	RecvRaw() ([]byte, error)
	Close() error
}

func (e rawEvents) readInto(r *reply) error {
	event, err := e.RecvRaw()
	if err != nil {
		return err
	}
	return e.decode(event, r)
}

func (s *server) open(ctx context.Context, request Request, d dialect) (eventStream, error) {
	switch {
	case s.messages != nil:
		return s.openMessages(ctx, request, d)
	case len(request.Tools) > 0 && d.reasons(s.ReasoningEffort):
		return s.openResponse(ctx, request, d)
	}
	return s.openChat(ctx, request, d)
}

func (s *server) ask(ctx context.Context, request Request, d dialect, r *reply) (Response, error) {
	wanted := ctx.Err() == nil
	events, err := s.open(ctx, request, d)
	if refusal, ok := errors.AsType[*openaiapi.Refusal](err); ok && refusal.Code == "content_filter" {
		return Response{Filtered: true}, nil
	}
	switch {
	case err == nil:
		defer events.Close()
		err = r.read(events)
	case !wanted || ctx.Err() == nil: // otherwise it was given up while the model read it, and is still paid for
		return Response{}, err
	}
	response := Response{Calls: r.wholeCalls(), Filtered: r.filtered, Usage: r.tokens(request)}
	response.Usage.Cost = s.cost(request.Model, response.Usage, r.cacheWrites)
	if err == nil && !r.hasText && len(r.calls) == 0 && !response.Filtered && !request.MayBeEmpty {
		err = errEmpty
	}
	return response, err
}
