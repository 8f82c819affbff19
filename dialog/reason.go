package dialog

import "errors"

// Reasoned is an error that has plainer words for an author.
type Reasoned interface {
	error
	Reason() string
}

// Reason returns what an author is told of an error.
func Reason(err error) string {
	if reasoned, ok := errors.AsType[Reasoned](err); ok {
		return reasoned.Reason()
	}
	return err.Error()
}
