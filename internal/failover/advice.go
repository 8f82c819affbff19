package failover

import (
	"errors"
	"time"
)

// Advice is what a provider's refusal says about asking again.
type Advice struct {
	// Wait is how long the provider asks to be left alone.
	Wait time.Duration
	// Final says that the same request would be refused again.
	Final bool
	// Down says that every request will be refused until somebody acts, as when the account has no credit.
	Down bool
}

// Adviser is an error that carries Advice.
type Adviser interface {
	error
	Advice() Advice
}

// AdviceOf returns the advice in an error. Without any, asking again at once may help.
func AdviceOf(err error) Advice {
	if errors.Is(err, ErrStalled) {
		return Advice{Final: true, Down: true}
	}
	if adviser, ok := errors.AsType[Adviser](err); ok {
		return adviser.Advice()
	}
	return Advice{}
}
