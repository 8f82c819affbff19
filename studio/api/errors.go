package api

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/danielgtaylor/huma/v2"
	"github.com/danielgtaylor/huma/v2/validation"

	"trunkline/internal/refusal"
	"trunkline/store"
)

// Invalid refuses a request because of a field of its body. A form shows the problem beside that field.
func Invalid(field, problem string) error {
	return huma.Error422UnprocessableEntity(problem, &huma.ErrorDetail{Location: "body." + field, Message: problem})
}

// Refusal turns a service's refusal into the API's answer, and returns any other error as it is. A handler need not call it.
func Refusal(err error) error {
	refused := refusal.Of(err)
	if refused == nil {
		return err
	}
	var faults []error
	for _, field := range refused.Fields {
		faults = append(faults, &huma.ErrorDetail{Location: "body." + field.Path, Message: sentence(field.Problem)})
	}
	return huma.NewError(refused.Kind.Status(), sentence(refused.Reason), faults...)
}

// sentence gives a text a capital letter and a full stop, if it lacks them.
func sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."
}

// The pages show these refusals to people who have not read the API's schema.
func init() {
	validation.MsgExpectedRequiredProperty = "%s is needed"
	validation.MsgExpectedMinLength = "is too short; the least length is %d"
	validation.MsgExpectedMaxLength = "is too long; it may have up to %d characters"
	validation.MsgExpectedMinItems = "has too few items; give at least %d"
	validation.MsgExpectedMaxItems = "has too many items; give up to %d"
	validation.MsgExpectedMinimumNumber = "must be at least %v"
	validation.MsgExpectedMaximumNumber = "must be at most %v"
	validation.MsgExpectedOneOf = "must be one of %s"
	validation.MsgExpectedInteger = "must be a whole number"
	validation.MsgExpectedNumber = "must be a number"
}

// withoutValues keeps a refusal from repeating what was sent, which may be a password, a secret, or megabytes long.
func withoutValues(_ huma.Context, _ string, answer any) (any, error) {
	if problem, ok := answer.(*huma.ErrorModel); ok {
		for _, detail := range problem.Errors {
			detail.Value = nil
		}
	}
	return answer, nil
}

// httpError turns an error into an answer. What is not the client's doing is logged, and not shown.
func (s *Server) httpError(ctx context.Context, route string, err error) huma.StatusError {
	var known huma.StatusError
	switch {
	case errors.As(Refusal(err), &known):
		return known
	case errors.Is(err, store.ErrNotFound):
		return huma.Error404NotFound("This does not exist, or has been deleted.")
	case errors.Is(err, store.ErrConflict), errors.Is(err, store.ErrLastAdministrator):
		return huma.Error409Conflict(err.Error())
	case ctx.Err() == nil:
		s.Log.Error("a request to the studio failed", "route", route, "error", err)
	}
	return huma.Error500InternalServerError("Something went wrong; the gateway's log says what.")
}

// Refuse answers with an error from a plain handler, as Register does for its handlers.
func (s *Server) Refuse(w http.ResponseWriter, r *http.Request, err error) {
	problem := s.httpError(r.Context(), r.Pattern, err)
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(problem.GetStatus())
	_ = json.NewEncoder(w).Encode(problem)
}

// Explain returns what a user may be told of an error, on a connection that has no status to give.
func (s *Server) Explain(ctx context.Context, err error) string {
	return s.httpError(ctx, requesterOf(ctx).r.Pattern, err).Error()
}
