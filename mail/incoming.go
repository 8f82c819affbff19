package mail

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"

	"trunkline/conversation"
	"trunkline/conversation/attachment"
	"trunkline/conversation/limits"
	"trunkline/internal/plaintext"
	"trunkline/mail/body"
	"trunkline/messaging"
	"trunkline/store"
)

// The most characters that are kept. The whole message stays in the mailbox.
const (
	maxWords = 4 * messaging.MaxText
	maxClaim = 500 // of a name or a signature
)

// plainAddress matches an address that needs no quoting, in SMTP or in a header.
var plainAddress = regexp.MustCompile(`^[^\pC\pZ"(),:;<>@\[\\\]]{1,64}@[\pL\pM\pN.-]{1,253}$`)

func localPart(address string) string {
	local, _, _ := strings.Cut(address, "@")
	return local
}

func domainOf(address string) string { return address[strings.LastIndex(address, "@")+1:] }

// rules turn emails into messages for chats.
type rules struct {
	words     *body.Words
	own       []string // the addresses of all lines
	maxPerDay int64
}

// read returns a message or the receipt in a bounce, or else says why the email is ignored.
func (r rules) read(raw []byte) (_ messaging.Incoming, ignored string) {
	defer func() {
		if cause := recover(); cause != nil { // the email would still be there after a restart, and stop the gateway again
			ignored = fmt.Sprint("it cannot be read: ", cause)
		}
	}()
	m := body.Read(raw)
	// The caller is whoever gets the answers. A forged From with another Reply-To thus learns nothing of the person whom it names.
	from, replyTo := m.Sender("From"), m.Sender("Reply-To")
	caller := strings.ToLower(cmp.Or(replyTo.Address, from.Address))
	why := r.unanswerable(m, caller)
	if why == isBounce {
		if receipt := readBounce(m, raw); receipt != nil {
			return messaging.Incoming{ID: fmt.Sprint("bounce ", receipt.Thread, receipt.Seq), Receipt: receipt}, ""
		}
	}
	if why != "" {
		return messaging.Incoming{}, why
	}

	name := plaintext.Shorten(cmp.Or(replyTo.Name, from.Name), maxClaim)
	t := newThread(m.Header.Get("References"), m.Header.Get("In-Reply-To"), m.Header.Get("Message-Id"))
	parts := m.Divide(r.words, name)
	in := messaging.Incoming{
		ID: identity(m, caller), Caller: caller, Subject: plaintext.Shorten(m.Topic(), conversation.MaxSubject), Text: plaintext.Shorten(parts.Own, maxWords),
		Context: map[string]string{}, Details: t.details(), Threading: t.threading(caller), Quotas: r.quotas(caller, t),
	}
	for key, value := range map[string]string{"name": name, "subject": in.Subject, "signature": parts.Signature} {
		if value != "" {
			in.Context["claimed_"+key] = plaintext.Shorten(value, maxClaim)
		}
	}
	if m.Damaged || len(raw) >= maxSize || in.Text != parts.Own {
		in.Omitted = append(in.Omitted, "Part of this email is too large, or cannot be read. The whole of it is in the mailbox.")
	}
	for _, file := range m.Files[:min(len(m.Files), attachment.MaxFiles+1)] { // one too many is refused with the reason
		in.Files = append(in.Files, messaging.File{Name: file.Name, Content: file.Content})
	}
	return in, ""
}

// identity is the same for each copy of a message. Its Message-ID is not enough, since some programs write none, or always the same.
func identity(m *body.Message, caller string) string {
	hash := sha256.New()
	fmt.Fprintf(hash, "%q %q %q %q %q", caller, m.Header.Get("Message-Id"), m.Header.Get("Date"), m.Subject, m.Text)
	for _, file := range m.Files {
		hash.Write(file.Content)
	}
	return string(hash.Sum(nil))
}

// quotas end an exchange with a program that answers from a new address each time, as help desks do.
func (r rules) quotas(caller string, t thread) []store.Quota {
	untagged, _, _ := strings.Cut(localPart(caller), "+")
	names := []string{"emails from " + untagged + "@" + domainOf(caller)}
	if len(t.earlier) > 0 {
		names = append(names, "emails about "+domainOf(caller)+" "+t.earlier[0])
	}
	var quotas []store.Quota
	for _, name := range names {
		quotas = append(quotas, store.Quota{Name: name, Period: limits.Day, Amount: 1, Limit: r.maxPerDay})
	}
	return quotas
}
