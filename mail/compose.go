package mail

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"time"

	mime "github.com/emersion/go-message/mail"

	"trunkline/conversation/chat"
	"trunkline/conversation/live"
	"trunkline/messaging"
	"trunkline/store"
)

// compose writes a reply as plain text, with an operator's files. Each try gives it the same Message-ID.
func (m *mailbox) compose(ctx context.Context, w io.Writer, out chat.Outgoing, files store.Attachments) error {
	var paragraphs []string
	var attached []store.Attachment
	for _, frame := range out.Frames {
		paragraphs = append(paragraphs, frame.PlainText())
		if frame.Attachment != nil {
			attached = append(attached, *frame.Attachment)
		}
	}
	text, header := strings.Join(paragraphs, "\n\n")+"\n", m.header(out)
	plain := map[string]string{"charset": "utf-8"}
	if len(attached) == 0 {
		header.SetContentType("text/plain", plain)
		part, err := mime.CreateSingleInlineWriter(w, header)
		return fill(part, err, strings.NewReader(text))
	}
	parts, err := mime.CreateWriter(w, header)
	if err != nil {
		return err
	}
	var inline mime.InlineHeader
	inline.SetContentType("text/plain", plain)
	part, err := parts.CreateSingleInline(inline)
	err = fill(part, err, strings.NewReader(text))
	for _, file := range attached {
		err = errors.Join(err, attach(ctx, parts, files, out.Conversation, file.ID))
	}
	return errors.Join(err, parts.Close())
}

func (m *mailbox) header(out chat.Outgoing) (h mime.Header) {
	h.SetDate(time.Now())
	h.SetAddressList("From", []*mime.Address{{Name: m.Name, Address: m.Address}})
	h.SetAddressList("To", []*mime.Address{{Address: out.To}})
	h.SetSubject(strings.TrimSpace("Re: " + out.Subject))
	thread{key: out.Details[keyDetail], earlier: strings.Fields(out.Details[referencesDetail])}.mark(&h, out.Seq, domainOf(m.Address))
	h.Set(loopHeader, m.Address)
	if !slices.ContainsFunc(out.Frames, func(f chat.Frame) bool { return f.From == live.Operator }) {
		h.Set("Auto-Submitted", "auto-replied") // RFC 3834, section 5
	}
	h.Set("X-Auto-Response-Suppress", "OOF, AutoReply") // which is all that Exchange heeds
	return h
}

func attach(ctx context.Context, parts *mime.Writer, files store.Attachments, conversation, id string) error {
	file, content, err := messaging.OpenFile(ctx, files, conversation, id)
	if err != nil {
		return err
	}
	var header mime.AttachmentHeader
	header.SetContentType(file.Type, nil)
	header.SetFilename(file.Name)
	part, err := parts.CreateAttachment(header)
	return fill(part, err, content)
}

// fill writes and closes a part, unless its creation has failed.
func fill(part io.WriteCloser, created error, content io.Reader) error {
	if created != nil {
		return created
	}
	_, err := io.Copy(part, content)
	return errors.Join(err, part.Close())
}
