package mail

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"
	"unicode/utf8"

	"github.com/emersion/go-smtp"

	"trunkline/conversation/chat"
	"trunkline/messaging"
	"trunkline/store"
)

// quitTime is short, because a reply is recorded as sent only after it.
const quitTime = 200 * time.Millisecond

// Send implements messaging.Carrier.
func (m *mailbox) Send(ctx context.Context, out chat.Outgoing, files store.Attachments) error {
	var message bytes.Buffer
	if err := m.compose(ctx, &message, out, files); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	addresses := m.Address + out.To
	international := utf8.RuneCountInString(addresses) < len(addresses)
	// A failure up to here is the deployment's, and the reply waits for it to be mended.
	client, err := m.begin(ctx, &smtp.MailOptions{UTF8: international})
	if err != nil {
		return err
	}
	if err := client.Rcpt(out.To, nil); err != nil {
		return judge(err, "the mail server refused the address")
	}
	data, err := client.Data()
	if err == nil {
		_, err = message.WriteTo(data)
	}
	if err == nil {
		err = data.Close()
	}
	if err != nil {
		return judge(err, "the mail server refused the message")
	}
	client.CommandTimeout = quitTime
	_ = client.Quit() // the server has the message
	return nil
}

// begin connects, signs in, and names the sender of a message. The connection lasts until ctx ends.
func (m *mailbox) begin(ctx context.Context, options *smtp.MailOptions) (client *smtp.Client, _ error) {
	conn, err := m.smtp.dial(ctx)
	if err != nil {
		return nil, err
	}
	if !m.smtp.startTLS {
		client = smtp.NewClient(conn)
	} else if client, err = smtp.NewClientStartTLS(conn, m.smtp.tls()); err != nil {
		return nil, fmt.Errorf("start TLS: %w", err)
	}
	if err := client.Hello(domainOf(m.Address)); err != nil {
		return nil, err
	}
	if asks, _ := client.Extension("AUTH"); asks { // a relay may know the gateway by its network instead
		mechanism, err := m.sending.mechanism(client.SupportsAuth)
		if err == nil {
			err = client.Auth(mechanism)
		}
		if err != nil {
			return nil, fmt.Errorf("sign in: %w", err)
		}
	}
	if able, _ := client.Extension("SMTPUTF8"); !able && options != nil && options.UTF8 {
		return nil, &messaging.Refusal{Reason: "the mail server takes only addresses in ASCII"}
	}
	return client, client.Mail(m.Address, options)
}

// judge tells a refusal for good from one for now. It leaves out the server's own words, which may hold the caller's address.
func judge(err error, reason string) error {
	answer, answered := errors.AsType[*smtp.SMTPError](err)
	if !answered {
		return err
	}
	reason = fmt.Sprintf("%s; SMTP error %d", reason, answer.Code)
	if code := answer.EnhancedCode; code[0] > 0 {
		reason += fmt.Sprintf(" %d.%d.%d", code[0], code[1], code[2])
	}
	if answer.Temporary() {
		return errors.New(reason)
	}
	return &messaging.Refusal{Reason: reason}
}
