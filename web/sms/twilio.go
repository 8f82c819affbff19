package sms

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"trunkline/conversation/chat"
	"trunkline/messaging"
	"trunkline/store"
)

// validity, in seconds, keeps a reply from lying in Twilio's queue for the ten hours that it allows.
const validity = "3600"

// twilio is one number's messaging.Carrier.
type twilio struct {
	Config
	api *messaging.API
}

func (t *twilio) account() string { return "/2010-04-01/Accounts/" + t.AccountSID }
func (t *twilio) webhook() string {
	return t.PublicURL + "/v1/agents/" + url.PathEscape(t.Agent) + "/sms"
}

// Send implements messaging.Carrier.
func (t *twilio) Send(ctx context.Context, out chat.Outgoing, _ store.Attachments) error {
	// The report names its reply itself, since it may come before Twilio's answer does.
	report := url.Values{"number": {t.Number}, "conversation": {out.Conversation}, "seq": {strconv.Itoa(out.Seq)}}
	form := url.Values{
		"To": {out.To}, "From": {t.Number}, "ValidityPeriod": {validity}, "SmartEncoded": {"true"},
		"StatusCallback": {t.webhook() + "?" + report.Encode() + "#rc=3&rp=ct,rt,5xx"},
	}
	if t.MessagingService != "" {
		form.Set("MessagingServiceSid", t.MessagingService)
	}
	switch frame := out.Frames[0]; {
	case frame.Attachment == nil:
		form.Set("Body", frame.PlainText())
	case t.showsPicture(*frame.Attachment, out.To):
		form.Set("MediaUrl", t.link(out.Conversation, frame.Attachment.ID))
	default:
		form.Set("Body", frame.Attachment.Name+"\n"+t.link(out.Conversation, frame.Attachment.ID))
	}
	var answer struct{ Code int }
	status, err := t.api.Call(ctx, http.MethodPost, t.account()+"/Messages.json", "application/x-www-form-urlencoded", strings.NewReader(form.Encode()), &answer)
	return cmp.Or(err, judge(status, answer.Code))
}

// showsPicture reports whether a file can go by MMS, which Twilio has within North America.
func (t *twilio) showsPicture(file store.Attachment, to string) bool {
	picture := file.Type == "image/jpeg" || file.Type == "image/png" || file.Type == "image/gif"
	return picture && file.Size <= 5_000_000 && strings.HasPrefix(t.Number, "+1") && strings.HasPrefix(to, "+1")
}

const (
	optedOut  = 21610
	queueFull = 21611
)

// judge turns an answer of the API into an error.
func judge(status, code int) error {
	switch {
	case status/100 == 2:
		return nil
	case status/100 != 4, status == http.StatusTooManyRequests, code == queueFull, code == 0:
		return fmt.Errorf("the answer from Twilio has status %d", status)
	}
	return explain(code)
}

// explain words a code. Twilio's own message is not used, since it holds the caller's number.
func explain(code int) *messaging.Refusal {
	ours := map[int]string{
		20003: "account_sid or auth_token is wrong", 20404: "the account was not found", 21606: "the number cannot send texts", 21659: "the number is not the account's",
		21660: "the number is not the account's", 21408: "the account may not text that country", 21608: "a trial account texts only verified numbers",
		30032: "the toll-free number is not verified", 30034: "the number lacks its 10DLC registration",
	}
	theirs := map[int]string{
		21211: "the caller's number is not valid", 21614: "the caller's number is not a mobile phone's", optedOut: "the caller has opted out of messages",
		30001: "Twilio's queue was full", 30003: "the phone cannot be reached", 30004: "the message was blocked", 30005: "the number does not exist",
		30006: "the number is a landline", 30007: "the carrier filtered it", 30036: "it waited too long at Twilio",
	}
	reason := cmp.Or(ours[code], theirs[code], "the network did not deliver it")
	return &messaging.Refusal{Reason: fmt.Sprintf("%s; Twilio error %d", reason, code), Ours: ours[code] != "", OptedOut: code == optedOut}
}

// Fetch implements messaging.Fetcher.
func (t *twilio) Fetch(ctx context.Context, source string) (io.ReadCloser, error) {
	return t.api.Download(ctx, source)
}

// Probe implements messaging.Carrier. It also looks at where Twilio sends the number's texts.
func (t *twilio) Probe(ctx context.Context) (string, error) {
	type number struct {
		URL string `json:"sms_url"`
	}
	var answer struct {
		Code       int
		Numbers    []number `json:"incoming_phone_numbers"`
		ShortCodes []number `json:"short_codes"`
	}
	path := "/IncomingPhoneNumbers.json?PhoneNumber="
	if !strings.HasPrefix(t.Number, "+") {
		path = "/SMS/ShortCodes.json?ShortCode="
	}
	status, err := t.api.Call(ctx, http.MethodGet, t.account()+path+url.QueryEscape(t.Number), "", nil, &answer)
	if err := cmp.Or(err, judge(status, answer.Code)); err != nil {
		return "", err
	}
	found := append(answer.Numbers, answer.ShortCodes...)
	if len(found) == 0 {
		return "", fmt.Errorf("the account has no number %s", t.Number)
	}
	if given, _, _ := strings.Cut(found[0].URL, "#"); given != t.webhook() && t.MessagingService == "" {
		return "", fmt.Errorf("the number's texts do not come here; give Twilio %s#rc=3&rp=ct,rt,5xx as its webhook", t.webhook())
	}
	return "the account has the number", nil
}
