package mail

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"trunkline/mail/body"
	"trunkline/messaging"
)

func read(headers, text string) (messaging.Incoming, string) {
	return rules{words: body.WordsOf(nil), own: []string{"help@shop.example"}, maxPerDay: 1}.read([]byte(headers + "\n\n" + text))
}

func TestOnlyPeopleAreAnswered(t *testing.T) {
	const ann = "From: Ann <ann@home.example>\n"
	for headers, want := range map[string]string{
		ann + "Auto-Submitted: no":                                 "",
		ann + "Subject: Auto: my insurance":                        "",
		ann + "Subject: Out of office hours, whom do I call?":      "",
		ann + "Precedence: first-class":                            "",
		ann + "X-Auto-Response-Suppress: DR, RN":                   "",
		"From: Lee, Ann <ann@home.example>":                        "",
		"From: bruno.reply@home.example":                           "",
		"From: noreply@shop.example\nReply-To: ann@home.example":   "",
		ann + "Auto-Submitted: auto-generated (failure)":           isAutomatic,
		ann + "Subject: =?UTF-8?Q?R=C3=A9ponse_automatique_=3A?= ": isAutomatic,
		ann + "X-Autoreply: yes":                                   isAutomatic,
		"From: do-not-reply@home.example":                          isAutomatic,
		ann + "Return-Path: <>":                                    isBounce,
		"From: MAILER-DAEMON@home.example\nReply-To: a@b.example":  isBounce,
		ann + "Content-Type: multipart/report; boundary=b":         isBounce,
		ann + "Precedence: Bulk":                                   isList,
		ann + "List-Unsubscribe: <mailto:leave@home.example>":      isList,
		"From: books-request@home.example":                         isList,
		"From: Help@Shop.example":                                  isOwn,
		ann + "X-Loop: help@shop.example":                          isOwn,
		ann + "X-Spam-Flag: YES":                                   isSpam,
		"From: \"a> b\"@home.example":                              isUnsigned,
		"Subject: Hello":                                           isUnsigned,
	} {
		if _, got := read(headers, "Hello"); got != want {
			t.Errorf("%q: got %q, want %q", headers, got, want)
		}
	}
}

func TestTheCallerIsWhoeverGetsTheAnswers(t *testing.T) {
	first, _ := read("From: ann@home.example\nMessage-ID: <1@home.example>", "Hello")
	references := fmt.Sprintf("\nReferences: <1@home.example> <2.%s.trunkline@shop.example>", first.Details[keyDetail])
	for headers, joins := range map[string]bool{"From: Ann@Home.example": true, "From: ann@home.example\nReply-To: eve@other.example": false} {
		next, _ := read(headers+references, "Yes")
		known := func(name string) bool { return slices.Contains(first.Threading.Names, name) }
		if got := slices.ContainsFunc(slices.Concat(next.Threading.Proofs, next.Threading.Guesses), known); got != joins {
			t.Errorf("%q joins the chat: %v", headers, got)
		}
	}
}

func TestOnlyAFailureIsAReceipt(t *testing.T) {
	key := strings.Repeat("K", 26)
	for action, want := range map[string]bool{"failed": true, "delayed": false} {
		in, why := read("From: mailer-daemon@home.example", "Action: "+action+"\nStatus: 5.2.2\n\nMessage-ID: <3."+key+".trunkline@shop.example>")
		if got := in.Receipt != nil && in.Receipt.Thread == key && in.Receipt.Seq == 3; got != want || !want && why != isBounce {
			t.Errorf("%s: got %+v and %q", action, in.Receipt, why)
		}
	}
}

func TestTwoMessagesWithOneIDAreBothTaken(t *testing.T) {
	const headers = "From: ann@home.example\nMessage-ID: <1@home.example>"
	first, _ := read(headers, "Hello")
	again, _ := read("Received: by another way\n"+headers, "Hello")
	other, _ := read(headers, "Goodbye")
	if first.ID != again.ID || first.ID == other.ID {
		t.Error("a copy counts as new, or a new message as a copy")
	}
}

func TestPasswordsLeaveTheMachineOnlyUnderTLS(t *testing.T) {
	for address, want := range map[string]string{
		"imaps://mail.example": "mail.example:993 true false", "imap://mail.example": "mail.example:143 false true", "imap://localhost:1143": "localhost:1143 false false",
		"mail.example:993": " false false", "smtp://mail.example": " false false", "imaps://ann:secret@mail.example": " false false",
	} {
		s, _ := parseServer("imap", address)
		if got := fmt.Sprint(s.address, " ", s.tlsFirst, s.startTLS); got != want {
			t.Errorf("%s: got %q, want %q", address, got, want)
		}
	}
}
