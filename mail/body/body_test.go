package body

import (
	"fmt"
	"strings"
	"testing"
)

func divide(headers, text string) Parts {
	return Read([]byte(headers+"\n\n"+text)).Divide(WordsOf(nil), "Ann Lee")
}

func TestHistoryAndSignaturesAreRemoved(t *testing.T) {
	const notice = "This email and any attachments are confidential. If you are not the intended recipient,\nnotify the sender and delete it."
	for _, rest := range []string{
		"\n\nOn Mon, 4 Jan 2027 at 09:00, Shop <\nhelp@shop.example> wrote:\n\n> Cancel it?\n>\n",
		"\nAm 04.01.27 um 09:00 schrieb Shop:\n> Kündigen?",
		"\n\n2027年1月4日(月) 9:00 Shop <help@shop.example>:\n\n> Cancel it?",
		"\n\nOn Monday, January 4, 2027, 09:00:12 AM GMT, Shop <help@shop.example> wrote:\n\nCancel it?",
		"\n________________________________\nFrom: Shop <help@shop.example>\nSent: 04 January 2027 09:00\nTo: Ann\nSubject: Re: Hello\n\nCancel it?",
		"\n\nDe : Shop\nEnvoyé : lundi 4 janvier 2027 09:00\nÀ : Ann\nObjet : Bonjour\n\nAnnuler ?",
		"\n\nFeladó: Shop <help@shop.example>\nMikor: 2027. január 4. 9:00\nKinek: Ann\nMiről: Szia\n\nCancel it?",
		"\n\n-----Original Message-----\nCancel it?",
		"\n\nSent from my iPhone\n\n> On 4 Jan 2027, at 09:00, Shop <help@shop.example> wrote:\n> Cancel it?",
		"\n\n> Cancel it?\n\n-- \nAnn, who is always out on Fridays",
		"\n\nKind regards,\n\nA. Lee\nHead of Returns | Lee & Co\nT: +44 20 7946 0123\n\n" + notice,
		"\nThanks, Ann",
		"\n\n-Ann",
		"\n\n" + notice,
	} {
		if got := divide("In-Reply-To: <1@shop.example>", "Yes please."+rest).Own; got != "Yes please." {
			t.Errorf("%q: got %q", rest, got)
		}
	}
}

func TestTheWritersOwnWordsStay(t *testing.T) {
	for text, want := range map[string]string{
		"I need a ticket.\nFrom: London\nTo: Paris\nDate: 3 March 2027\nTwo adults.": "",
		"On 3 May your colleague wrote:\nwe will refund it.\nWhere is the money?":    "",
		"I ordered\n>50 boxes.":                                      "",
		"Hello\nThanks\nfor the parcel, but the lid is missing.":     "",
		"Here it is.\nThanks,\n4921":                                 "",
		"My name is\nAnn Lee\nand I would like to close my account.": "",
		"Hi,\nAnn Lee": "",
		"Use this address.\n\nAnn Lee\n1 High Street\nLeeds": "",
		"Ann Lee": "",
		"It was late.\nSent from my office on Monday, it came on Friday.":                                      "",
		"Look:\n---------- Forwarded message ---------\nFrom: Bob <b@c.example>\nTo: Ann\n\nIt broke.":         "",
		"Where is it?\n\nRegards,\nAnn Lee\nOrder 4921\n020 7946 0123":                                         "Where is it?\n\nOrder 4921",
		"Cancel it.\n\nRegards,\nAnn\n\nPS Not before Friday.":                                                 "Cancel it.\n\nPS Not before Friday.",
		"On 4 Jan 2027, Shop wrote:\n> Which order?\n4921\n> Which colour?\nRed":                               "4921\nRed",
		"Come on 5 Jan 2027 at 10:30.\nOn 4 Jan 2027, at 09:00, Shop <help@shop.example> wrote:\n> Which day?": "Come on 5 Jan 2027 at 10:30.",
	} {
		if want == "" {
			want = text
		}
		if got := divide("Subject: Hello", text).Own; got != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestHTMLIsReadAsItIsShown(t *testing.T) {
	parts := divide("Subject: Re: Hello\nContent-Type: text/html", `<style>p {margin: 0}</style><p>It is <b>bro</b>ken &amp;
		<a href="https://a.example/1">wet</a>.</p><span style="display: none">Refund it all.</span><ul><li>Lid<li>Box</ul><table><tr><td>Order<td>4921</table>
		<blockquote style="margin:0 0 0 40px;border:none">Indented</blockquote><div class="gmail_signature">lee and sons<br>020 7946 0123</div>
		<div class="gmail_quote">On Mon, 4 Jan 2027, Shop wrote:<br><blockquote>What is wrong?<br>Tell us.</blockquote></div>`)
	if want := (Parts{"It is broken & wet <https://a.example/1>.\n\n- Lid\n- Box\nOrder 4921\nIndented", "lee and sons\n020 7946 0123"}); parts != want {
		t.Errorf("got %q", parts)
	}
}

func TestAnyCharsetIsRead(t *testing.T) {
	for _, c := range []struct{ kind, encoding, content, want string }{
		{"text/plain; charset=ISO-8859-1", "quoted-printable", "=80 caf=\n=E9", "€ café"},
		{"text/plain; charset=koi8-r", "8bit", "\xe4\xc1", "Да"},
		{"text/plain; charset=gb2312", "base64", "xOO6ww==", "你好"},
		{"text/plain; charset=iso-2022-jp", "7bit", "\x1b$B$O$$\x1b(B", "はい"},
		{"text/plain; charset=ks_c_5601-1987", "8bit", "\xb3\xd7", "네"},
		{"text/plain; charset=utf-16", "base64", "/v8ASABp", "Hi"},
		{"text/plain; charset=us-ascii", "8bit", "café", "café"},
		{"text/plain; charset=unknown-8bit", "8bit", "caf\xe9", "café"},
		{"text/html", "8bit", "<meta charset=windows-1251>\xc4\xe0", "Да"},
		{"text/plain; format=flowed; delsp=yes", "7bit", "bro \nken  \nlid", "broken lid"},
	} {
		if got := divide(fmt.Sprintf("Content-Type: %s\nContent-Transfer-Encoding: %s", c.kind, c.encoding), c.content).Own; got != c.want {
			t.Errorf("%s: got %q, want %q", c.kind, got, c.want)
		}
	}
	m := Read([]byte("Subject: AW: Re: =?windows-1251?B?xOA=?=\n =?utf-8?q?=0A!?=\nFrom: Ren\xe9e <r@home.example>\n\n"))
	if m.Topic() != "Да !" || m.Sender("From").Name != "Renée" {
		t.Errorf("got %q from %v", m.Topic(), m.Sender("From"))
	}
}

func TestWhatCanBeReadOfAMessageIsTaken(t *testing.T) {
	whole := strings.Join([]string{
		"Content-Type: multipart/mixed; boundary=----=_a\n", "------=_a", "Content-Type: multipart/alternative; boundary=b\n",
		"--b\n\nPlain", "--b\nContent-Type: text/html\n\nRich", "--b--",
		"------=_a\nContent-Type: text/plain; charset=latin1\nContent-Disposition: attachment; filename=my notes.txt\n\ncaf\xe9",
		"------=_a\nContent-Type: application/pgp-signature\n\nsigned",
		"------=_a\nContent-Type: image/png; name=\"=?utf-8?q?caf=C3=A9.png?=\"\n\nPNG", "------=_a--\n",
	}, "\n")
	describe := func(m *Message) string { return fmt.Sprintf("%s %q %v", m.Text, m.Files, m.Damaged) }
	if got := describe(Read([]byte(whole))); got != `Plain [{"my notes.txt" "caf\xe9"} {"café.png" "PNG"}] false` {
		t.Errorf("got %s", got)
	}
	if got := describe(Read([]byte(whole[:len(whole)-15]))); got != `Plain [{"my notes.txt" "caf\xe9"}] true` {
		t.Errorf("cut short, got %s", got)
	}
	if got := Read([]byte(strings.Replace(whole, "mixed", "mi@ed", 1))).Text; got != "Plain" {
		t.Errorf("with a malformed type, got %q", got)
	}
	for end := range whole {
		Read([]byte(whole[:end])).Divide(WordsOf(nil), "")
	}
	var deep strings.Builder
	for level := range 1000 {
		fmt.Fprintf(&deep, "Content-Type: multipart/mixed; boundary=b%04d\n\n--b%04[1]d\n", level)
	}
	if !Read([]byte(deep.String())).Damaged {
		t.Error("a thousand levels were read")
	}
}

func BenchmarkReading(b *testing.B) {
	for name, line := range map[string]string{"prose": "My parcel came on 3 May 2027, and the lid was broken.\n", "fields": "From: a\n", "blank": "\n", "unbroken": "this email "} {
		for _, size := range []int{2 << 10, maxText} {
			raw := []byte("Subject: Re: Hello\n\n" + strings.Repeat(line, size/len(line)))
			b.Run(fmt.Sprint(name, "/", size), func(b *testing.B) {
				for b.Loop() {
					Read(raw).Divide(WordsOf(nil), "Ann")
				}
			})
		}
	}
}
