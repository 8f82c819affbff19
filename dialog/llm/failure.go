package llm

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"

	"trunkline/internal/failover"
	"trunkline/internal/openaiapi"
)

// failure is the error of a request that no server has answered.
type failure struct{ cause error }

func (f failure) Error() string { return "ask the language model: " + f.cause.Error() }
func (f failure) Unwrap() error { return f.cause }

// Reason implements [dialog.Reasoned]. It holds no address, and none of the server's own words.
func (f failure) Reason() string {
	if refusal, ok := errors.AsType[*openaiapi.Refusal](f.cause); ok {
		return fmt.Sprintf("the language model's provider %s (%v)", meaningOf(refusal), refusal)
	}
	if errors.Is(f.cause, failover.ErrStalled) || errors.Is(f.cause, context.DeadlineExceeded) {
		return "the language model did not answer in time"
	}
	if _, ok := errors.AsType[net.Error](f.cause); ok {
		return "the language model cannot be reached; an administrator can check it with trunkline doctor"
	}
	return "the language model gave no complete answer"
}

func meaningOf(refusal *openaiapi.Refusal) string {
	switch status := refusal.Status; {
	case refusal.OutOfCredit():
		return "says that the account has no credit left"
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		return "refused the deployment's API key"
	case status == http.StatusNotFound:
		return "does not know the model; check its name"
	case status == http.StatusTooManyRequests:
		return "is getting too many requests"
	case status == 0, status >= http.StatusInternalServerError:
		return "has a fault"
	}
	return "refused the request"
}
