// Package desk is the API behind the operator's desk, and behind the pages for queues, operators and leads.
// Each open stream has two goroutines besides its request's, which waits for them.
package desk

import (
	"context"
	"errors"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/conversation"
	"trunkline/store"
	"trunkline/studio/api"
)

type service struct {
	api  *api.Server
	desk *conversation.Desk
}

// Register adds the desk's routes to the API.
func Register(server *api.Server, desk *conversation.Desk) {
	s := &service{api: server, desk: desk}
	s.registerWork()
	s.registerWatching()
	s.registerQueues()
	s.registerOperators()
	s.registerLeads()
}

// person returns who made a request.
func person(ctx context.Context) conversation.Person {
	user := api.UserOf(ctx)
	return conversation.Person{ID: user.ID, Name: publicName(user), Supervisor: api.Can(ctx, api.Supervise)}
}

// publicName is what callers see. An account with no name has its email address for one, which they must not.
func publicName(user store.User) string {
	name, _, _ := strings.Cut(user.Name, "@")
	return name
}

// fieldName matches the start of each fault in a text such as "id: is needed; hours.days.mon[0]: is not a span".
var fieldName = regexp.MustCompile(`(?:^|; )([a-z_]+(?:[.\[]\S*)?): `)

// refusal turns the desk's reasons into answers. Any other error is left for the API to log.
func refusal(err error) error {
	switch {
	case errors.Is(err, conversation.ErrNotFound):
		return huma.Error404NotFound(sentence(err.Error()))
	case errors.Is(err, conversation.ErrNotYours):
		return huma.Error409Conflict(sentence(err.Error()))
	case errors.Is(err, conversation.ErrInvalid):
		cause := strings.TrimPrefix(err.Error(), conversation.ErrInvalid.Error()+": ")
		return huma.Error422UnprocessableEntity(sentence(cause), fieldFaults(cause)...)
	}
	return err
}

func fieldFaults(cause string) (faults []error) {
	problems := fieldName.Split(cause, -1)[1:]
	for i, name := range fieldName.FindAllStringSubmatch(cause, -1) {
		faults = append(faults, &huma.ErrorDetail{Location: "body." + name[1], Message: sentence(problems[i])})
	}
	return faults
}

func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:] + "."
}

// logged notes a change in the change log, unless err says that it was not made.
func (s *service) logged(ctx context.Context, err error, kind, subject, summary string) error {
	if err != nil {
		return refusal(err)
	}
	return s.api.Record(ctx, kind, subject, summary)
}
