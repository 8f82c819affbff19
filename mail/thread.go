package mail

import (
	"crypto/rand"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	mime "github.com/emersion/go-message/mail"

	"trunkline/messaging"
)

// These are in a chat's route, and are stored under these names.
const (
	keyDetail        = "key"
	referencesDetail = "references"
)

const (
	// maxReferences bounds a thread's ids. The first and the latest are kept.
	maxReferences = 20
	maxIDsRead    = 1000 // of one header
)

// thread is a message's place among others.
//
// Anybody can write in another's name, so an address alone never leads to a chat. Each message is given a random key, which
// the ids of its replies hold. A message that quotes a key is from somebody who got those replies, and joins their chat.
type thread struct {
	key     string
	earlier []string // the ids of the messages so far, ending with its own
}

var (
	// messageID is lenient, since mail programs write ids that the standard's grammar refuses.
	messageID = regexp.MustCompile(`<([!-;=?-~]{1,250})>`)
	ownID     = regexp.MustCompile(`(\d{1,9})\.([A-Z2-7]{26})\.trunkline@`)
)

func idsIn(header string) (ids []string) {
	for _, match := range messageID.FindAllStringSubmatch(header, maxIDsRead) {
		ids = append(ids, match[1])
	}
	return ids
}

// newThread takes the values of a message's headers.
func newThread(references, inReplyTo, id string) thread {
	ids := idsIn(references)
	for _, later := range idsIn(inReplyTo + id) {
		if !slices.Contains(ids, later) {
			ids = append(ids, later)
		}
	}
	if extra := len(ids) - maxReferences; extra > 0 {
		ids = slices.Delete(ids, 1, 1+extra)
	}
	return thread{key: rand.Text(), earlier: ids}
}

func (t thread) details() map[string]string {
	return map[string]string{keyDetail: t.key, referencesDetail: strings.Join(t.earlier, " ")}
}

// threading ties each name to the caller, so that whoever a reply is forwarded to gets a chat of their own. The bare key is for bounces.
func (t thread) threading(caller string) *messaging.Threading {
	found := &messaging.Threading{Names: []string{t.key, caller + " key " + t.key}}
	for _, id := range slices.Backward(t.earlier) {
		if own := ownID.FindStringSubmatch(id); own != nil {
			found.Proofs = append(found.Proofs, caller+" key "+own[2])
		} else {
			found.Guesses = append(found.Guesses, caller+" id "+id)
		}
	}
	if len(found.Guesses) > 0 { // somebody who adds to their own message quotes only that
		found.Names = append(found.Names, found.Guesses[0])
	}
	return found
}

// mark gives a reply its headers. The key is among the references too, because some servers replace a Message-ID.
func (t thread) mark(h *mime.Header, seq int, domain string) {
	id := func(seq int) string { return fmt.Sprintf("%d.%s.trunkline@%s", seq, t.key, domain) }
	h.SetMessageID(id(seq))
	// Mail programs take the first reference for the thread's root, and the last for the parent.
	if last := len(t.earlier) - 1; last >= 0 {
		h.SetMsgIDList("In-Reply-To", t.earlier[last:])
		h.SetMsgIDList("References", slices.Concat(t.earlier[:last], []string{id(0)}, t.earlier[last:]))
	}
}

// quotedReply finds the reply that a bounce returns.
func quotedReply(bounce []byte) (key string, seq int) {
	for _, header := range returnedID.FindAllSubmatch(bounce, -1) {
		if own := ownID.FindSubmatch(header[0]); own != nil {
			seq, _ = strconv.Atoi(string(own[1])) // it is digits
			return string(own[2]), seq
		}
	}
	return "", 0
}

var returnedID = regexp.MustCompile(`\n(?i:Message-ID):\s*<[^>\n]*>`)
