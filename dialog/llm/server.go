package llm

import (
	"context"
	"errors"
	"sync"

	"github.com/sashabaranov/go-openai"

	"trunkline/internal/openaiapi"
)

// server is one entry of the llm list.
type server struct {
	Config
	chat      *openai.Client
	responses *openai.Client
	dialects  sync.Map // by model, where the server's answers have corrected the guess
}

func newServer(config Config) *server {
	if config.Provider == "azure" {
		chat := openaiapi.NewAzure(config.URL, config.APIKey, config.APIVersion)
		return &server{Config: config, chat: chat, responses: openaiapi.NewAzureV1(config.URL, config.APIKey)}
	}
	client := openaiapi.New(config.URL, config.APIKey)
	return &server{Config: config, chat: client, responses: client}
}

func (s *server) dialect(model string) dialect {
	if known, ok := s.dialects.Load(model); ok {
		return known.(dialect)
	}
	return guessDialect(model)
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
	RecvRaw() ([]byte, error)
	Close() error
}

func (s *server) ask(ctx context.Context, request Request, d dialect, r *reply) (Response, error) {
	wanted := ctx.Err() == nil
	open, decode := s.openChat, decodeChunk
	if len(request.Tools) > 0 && d.reasons(s.ReasoningEffort) {
		open, decode = s.openResponse, decodeResponseEvent
	}
	events, err := open(ctx, request, d)
	if refusal, ok := errors.AsType[*openaiapi.Refusal](err); ok && refusal.Code == "content_filter" {
		return Response{Filtered: true}, nil
	}
	switch {
	case err == nil:
		defer events.Close()
		err = r.read(events, decode)
	case !wanted || ctx.Err() == nil: // otherwise it was given up while the model read it, and is still paid for
		return Response{}, err
	}
	response := Response{Calls: r.wholeCalls(), Filtered: r.filtered, Usage: r.tokens(request)}
	response.Usage.Cost = s.Prices[request.Model].of(response.Usage)
	if err == nil && !r.hasText && len(r.calls) == 0 && !response.Filtered && !request.MayBeEmpty {
		err = errEmpty
	}
	return response, err
}
