package openaiapi

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"

	"github.com/sashabaranov/go-openai"

	"trunkline/internal/failover"
)

const maxErrorBody = 16 << 10

var billingFaults = []string{
	"insufficient_quota", "credit_balance_exhausted", "organization_spend_limit_exceeded", "project_spend_limit_exceeded", "organization_usage_limit_exceeded",
	"billing_error", "enforced_spend_limit_reached", // Anthropic's
}

// Refusal is a server's error object. Its text leaves out the server's own
// message, which may quote the caller or the key, so it is safe to log.
type Refusal struct {
	Type  string `json:"type"`
	Code  any    `json:"code"` // a string, a number or nil
	Param any    `json:"param"`
	// Details is where Anthropic puts a code.
	Details struct {
		Code string `json:"error_code"`
	} `json:"details"`

	// Status is that of the HTTP response, or 0 for an error within a stream.
	Status int `json:"-"`
	header http.Header
	body   []byte
}

// ReadRefusal returns the refusal in an HTTP response, reading only the start of its body.
func ReadRefusal(response *http.Response) *Refusal {
	body, _ := io.ReadAll(io.LimitReader(response.Body, maxErrorBody)) // the status says enough without it
	refusal := &Refusal{Status: response.StatusCode, header: response.Header, body: body}
	_ = json.Unmarshal(body, &struct{ Error *Refusal }{refusal}) // likewise
	if refusal.Code == nil && refusal.Details.Code != "" {
		refusal.Code = refusal.Details.Code
	}
	return refusal
}

// Loggable returns err without the server's own message.
func Loggable(err error) error {
	inStream, ok := errors.AsType[*openai.APIError](err)
	if !ok {
		return err
	}
	refusal := &Refusal{Type: inStream.Type, Code: inStream.Code}
	if inStream.Param != nil {
		refusal.Param = *inStream.Param
	}
	return refusal
}

func (r *Refusal) Error() string {
	text := "error in the stream"
	if r.Status != 0 {
		text = fmt.Sprintf("HTTP status %d", r.Status)
	}
	add := func(name string, value any) {
		if value != nil && value != "" {
			text += fmt.Sprintf(", %s %.64s", name, fmt.Sprint(value))
		}
	}
	add("type", r.Type)
	add("code", r.Code)
	add("parameter", r.Param)
	return text
}

// Mentions reports whether the body of the response holds text.
func (r *Refusal) Mentions(text string) bool { return bytes.Contains(r.body, []byte(text)) }

// OutOfCredit reports whether the account has used up its credit or reached a limit on its spending.
func (r *Refusal) OutOfCredit() bool {
	code, _ := r.Code.(string)
	return slices.Contains(billingFaults, r.Type) || slices.Contains(billingFaults, code)
}

// Advice implements [failover.Adviser] by the rules of OpenAI's own SDK.
func (r *Refusal) Advice() failover.Advice {
	if r.OutOfCredit() {
		return failover.Advice{Final: true, Down: true}
	}
	return failover.AdviceOfResponse(r.Status, r.header)
}
