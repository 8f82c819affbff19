package whatsapp

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"net/url"
	"slices"
	"strings"
	"time"

	"trunkline/conversation/chat"
	"trunkline/messaging"
	"trunkline/store"
)

// window is how long after a caller's message anything but a template may be sent.
const window = 24 * time.Hour

// cloud is one number's messaging.Carrier.
type cloud struct {
	Config
	api *messaging.API
}

// answer holds what the API's answers are read for.
type answer struct {
	ID, URL string
	Number  string `json:"display_phone_number"`
	Error   struct{ Code int }
}

func (c *cloud) call(ctx context.Context, method, path, contentType string, body io.Reader) (a answer, _ error) {
	status, err := c.api.Call(ctx, method, path, contentType, body, &a)
	return a, cmp.Or(err, judge(status, a.Error.Code))
}

// Send implements messaging.Carrier.
func (c *cloud) Send(ctx context.Context, out chat.Outgoing, files store.Attachments) (err error) {
	if time.Since(out.Heard) > window {
		return explain(windowClosed)
	}
	frame := out.Frames[0]
	kind, body := content(frame)
	if frame.Attachment != nil {
		kind, body, err = c.upload(ctx, files, out.Conversation, frame.Attachment.ID)
		if err != nil {
			return err
		}
	}
	return c.post(ctx, out.To, object{"type": kind, kind: body, "biz_opaque_callback_data": replyTag(out)})
}

// Invite implements messaging.Inviter.
func (c *cloud) Invite(ctx context.Context, to string) error {
	if c.Template.Name == "" {
		return messaging.ErrNoInvitation
	}
	return c.post(ctx, to, object{"type": "template", "template": object{"name": c.Template.Name, "language": object{"code": c.Template.Language}}})
}

func (c *cloud) post(ctx context.Context, to string, message object) error {
	message["messaging_product"] = "whatsapp"
	if strings.HasPrefix(to, "+") {
		message["to"] = to
	} else {
		message["recipient"] = to
	}
	body, _ := json.Marshal(message) // plain data cannot fail
	_, err := c.call(ctx, http.MethodPost, "/"+c.PhoneNumberID+"/messages", "application/json", bytes.NewReader(body))
	return err
}

// upload gives Meta an operator's file, and returns the type and the body of the message that shows it.
func (c *cloud) upload(ctx context.Context, files store.Attachments, conversation, id string) (kind string, body object, _ error) {
	file, content, err := messaging.OpenFile(ctx, files, conversation, id)
	if err != nil {
		return "", nil, err
	}
	kind, mediaType := mediaKind(file)
	var form bytes.Buffer
	parts := multipart.NewWriter(&form)
	// Writing to a buffer cannot fail.
	_ = parts.WriteField("messaging_product", "whatsapp")
	_ = parts.WriteField("type", mediaType)
	part, _ := parts.CreatePart(textproto.MIMEHeader{"Content-Disposition": {multipart.FileContentDisposition("file", file.Name)}, "Content-Type": {mediaType}})
	if _, err := io.Copy(part, content); err != nil {
		return "", nil, err
	}
	_ = parts.Close()
	uploaded, err := c.call(ctx, http.MethodPost, "/"+c.PhoneNumberID+"/media", parts.FormDataContentType(), &form)
	body = object{"id": uploaded.ID}
	if kind == "document" {
		body["filename"] = file.Name
	}
	return kind, body, err
}

// mediaKind returns the type of message that carries a file, and its media type as Meta names it.
func mediaKind(file store.Attachment) (kind, mediaType string) {
	switch file.Type {
	case "image/jpeg", "image/png":
		if file.Size <= 5_000_000 {
			return "image", file.Type
		}
	case "video/mp4", "video/3gpp":
		return "video", file.Type
	case "audio/x-m4a":
		return "audio", "audio/mp4"
	case "audio/aac", "audio/amr", "audio/mpeg", "audio/mp4", "audio/ogg":
		return "audio", file.Type
	}
	return "document", file.Type
}

// Fetch implements messaging.Fetcher. A file's address lasts five minutes, so each try asks for a new one.
func (c *cloud) Fetch(ctx context.Context, id string) (io.ReadCloser, error) {
	file, err := c.call(ctx, http.MethodGet, "/"+url.PathEscape(id), "", nil)
	if err != nil {
		return nil, err
	}
	return c.api.Download(ctx, file.URL)
}

// Probe implements messaging.Carrier.
func (c *cloud) Probe(ctx context.Context) (string, error) {
	number, err := c.call(ctx, http.MethodGet, "/"+c.PhoneNumberID+"?fields=display_phone_number", "", nil)
	return "the token is good for " + number.Number, err
}

const windowClosed = 131047

// judge turns an answer of the API into an error. Meta's code decides, and not the status.
func judge(status, code int) error {
	passing := []int{0, 1, 2, 4, 80007, 130429, 131000, 131016, 131056, 131057} // limits on rates, and faults at Meta
	switch {
	case status/100 == 2 && code == 0:
		return nil
	case slices.Contains(passing, code):
		return fmt.Errorf("the answer from Meta has status %d and code %d", status, code)
	}
	return explain(code)
}

func explain(code int) *messaging.Refusal {
	ours := map[int]string{
		190: "access_token is wrong or has expired", 368: "the account is restricted", 131048: "the number is restricted for spam", 131042: "the account cannot pay",
		132000: "the template needs parameters", 132001: "the template does not exist, or is not approved",
	}
	theirs := map[int]string{
		100: "Meta does not accept its content, or phone_number_id", 131009: "Meta does not accept its content", 131051: "Meta does not accept its type",
		131026: "the caller cannot be reached on WhatsApp", 131049: "Meta withheld it", 131050: "the caller has opted out of marketing",
		131052: "the file cannot be fetched", 131053: "Meta does not accept the file", 131062: "it needs the caller's phone number",
		windowClosed: "the caller last wrote more than 24 hours ago",
	}
	reason := cmp.Or(ours[code], theirs[code], "the network did not deliver it")
	return &messaging.Refusal{Reason: fmt.Sprintf("%s; WhatsApp error %d", reason, code), Ours: ours[code] != "", Closed: code == windowClosed}
}
