// Package refusal holds the errors that say why a request was turned down. Each has a Kind, which is
// a code that survives the trip between nodes, and a text that is fit to show. It starts no goroutines.
package refusal

import (
	"errors"
	"fmt"
	"net/http"
)

// Kind is the cause of a refusal. It is an error itself, so errors.Is tests for it.
type Kind string

// The kinds.
const (
	NotFound    Kind = "not_found"
	NotYours    Kind = "not_yours"
	Forbidden   Kind = "forbidden"
	Malformed   Kind = "malformed" // the request cannot be read
	Invalid     Kind = "invalid"   // it can be read, but not carried out
	TooLarge    Kind = "too_large"
	TooMany     Kind = "too_many"
	Moved       Kind = "moved" // the conversation left its node before the request took effect
	Unavailable Kind = "unavailable"
)

func (k Kind) describe() (status int, text string) {
	switch k {
	case NotFound:
		return http.StatusNotFound, "it is over, or there is no such thing"
	case NotYours:
		return http.StatusConflict, "the conversation is not yours"
	case Forbidden:
		return http.StatusForbidden, "that is not allowed"
	case Malformed:
		return http.StatusBadRequest, "the request cannot be read"
	case Invalid:
		return http.StatusUnprocessableEntity, "that cannot be done"
	case TooLarge:
		return http.StatusRequestEntityTooLarge, "the request is too large"
	case TooMany:
		return http.StatusTooManyRequests, "there are too many requests"
	case Moved:
		return http.StatusServiceUnavailable, "the conversation is moving between gateways; try again"
	default:
		return http.StatusServiceUnavailable, "the gateway or its database is not answering; try again shortly"
	}
}

func (k Kind) Error() string {
	_, text := k.describe()
	return text
}

// Status returns the HTTP status that answers a refusal of this kind.
func (k Kind) Status() int {
	status, _ := k.describe()
	return status
}

// Error is a refusal with its reason.
type Error struct {
	Kind   Kind
	Reason string
	Fields []Field `json:",omitempty"`
}

// Field is a fault in one field of a request.
type Field struct{ Path, Problem string }

// New returns a refusal. The reason is formatted as by fmt.Sprintf.
func New(kind Kind, reason string, args ...any) error {
	return &Error{Kind: kind, Reason: fmt.Sprintf(reason, args...)}
}

// OfFields returns an Invalid refusal that lists faults, or nil if there are none.
func OfFields(fields ...Field) error {
	if len(fields) == 0 {
		return nil
	}
	refused := &Error{Kind: Invalid, Fields: fields}
	for i, field := range fields {
		if i > 0 {
			refused.Reason += "; "
		}
		refused.Reason += field.Path + ": " + field.Problem
	}
	return refused
}

func (e *Error) Error() string { return e.Reason }
func (e *Error) Unwrap() error { return e.Kind }

// Of returns the refusal in err, or nil if err is some other failure.
func Of(err error) *Error {
	if refused, ok := errors.AsType[*Error](err); ok {
		return refused
	}
	if kind, ok := errors.AsType[Kind](err); ok {
		return &Error{Kind: kind, Reason: kind.Error()}
	}
	return nil
}

// Explain returns the HTTP status and the message for any error. One that is not a refusal counts as Unavailable, and its text is not shown.
func Explain(err error) (status int, message string) {
	refused := Of(err)
	if refused == nil {
		return Unavailable.describe()
	}
	return refused.Kind.Status(), refused.Reason
}
