package e2e

import (
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/mail"
	"net/smtp"
	"path/filepath"
	"strings"
	"testing"

	"trunkline/internal/peers"
	"trunkline/internal/sim"
	"trunkline/mail/body"
	"trunkline/store"
)

const refundAgent = `
id: refunds
kind: autonomous
welcome: Hello.
goal: Help with orders.
tools:
  refund:
    description: Refund an order.
    changes: true
    inputs: {properties: {order: {type: string}}}
    http: {url: %q, method: POST}
`

// mailroom is a gateway that reads a mailbox on real servers.
type mailroom struct {
	*server
	mail *peers.Mail
	db   *store.Store
}

func newMailroom(t testing.TB) mailroom {
	s := &server{t: t, dir: t.TempDir()}
	selfSigned(t, s.dir, 1)
	certificate := filepath.Join(s.dir, "cert.pem")
	s.env = []string{"SSL_CERT_FILE=" + certificate}
	write(t, s.dir, "post.yaml", postAgent)
	return mailroom{server: s, mail: peers.StartMail(t, certificate, filepath.Join(s.dir, "key.pem"))}
}

func (m mailroom) withPassword() string {
	return fmt.Sprintf(`imap: "imaps://%s", smtp: "smtp://%s", password: %q`, m.mail.IMAPTLS, m.mail.Submission, peers.MailPassword)
}

// send gives Postfix a message for the gateway, and returns its id. headers are whole lines.
func (m mailroom) send(t testing.TB, from, headers, text string) (id string) {
	t.Helper()
	id = "<" + rand.Text() + "@home.example>"
	message := fmt.Sprintf("From: Ann Lee <%s>\nTo: %s\nMessage-ID: %s\n%s\n\n%s\n", from, peers.MailUser, id, strings.TrimSpace(headers), text)
	if err := smtp.SendMail(m.mail.Relay, nil, from, []string{peers.MailUser}, []byte(message)); err != nil {
		t.Fatal(err)
	}
	return id
}

// answering returns the headers with which a mail program answers a message.
func answering(m *body.Message) string {
	id := m.Header.Get("Message-Id")
	return fmt.Sprintf("Subject: %s\nIn-Reply-To: %s\nReferences: %s %[2]s", m.Subject, id, m.Header.Get("References"))
}

func (m mailroom) repliesTo(id string) (replies []*body.Message) {
	for _, raw := range m.mail.Delivered() {
		if message := body.Read([]byte(raw)); message.Header.Get("In-Reply-To") == id {
			replies = append(replies, message)
		}
	}
	return replies
}

// expectReply waits for the reply to a message that holds a text.
func (m mailroom) expectReply(t testing.TB, id, text string) (found *body.Message) {
	t.Helper()
	eventually(t, "the reply "+text, func() bool {
		for _, reply := range m.repliesTo(id) {
			if strings.Contains(reply.Text, text) {
				found = reply
			}
		}
		return found != nil
	})
	return found
}

func (m mailroom) count(event string) float64 {
	return m.metric(`trunkline_messages_total{channel="email",event="` + event + `"`)
}

func (m mailroom) restart(agent, account, settings string) {
	m.configure(speechFor(m.t, agent+".yaml") + withQueue + settings + fmt.Sprintf("\nemail: [{agent: %s, address: %s, name: Café Shop, max_per_day: 6, %s}]", agent, peers.MailUser, account))
	m.start()
}

func (m mailroom) doctor(t *testing.T) string {
	cmd := command(t, "doctor", "--config", m.file())
	cmd.Env = append(cmd.Env, m.env...)
	report, _ := cmd.Output()
	return string(report)
}

func TestEmailThroughDovecotAndPostfix(t *testing.T) {
	t.Parallel()
	m := newMailroom(t)
	tokens := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.FormValue("refresh_token") == "again" {
			w.Header().Set("Content-Type", "application/json")
			fmt.Fprintf(w, `{"access_token": %q, "expires_in": 3600}`, peers.MailPassword)
		}
	}))
	defer tokens.Close()
	withOAuth := fmt.Sprintf(`imap: "imap://%s", smtp: "smtps://%s", oauth: {token_url: %q, client_id: shop, refresh_token: again}`, m.mail.IMAP, m.mail.SubmissionTLS, tokens.URL)

	// The gateway fetches a message and is killed before it can answer. Another comes while it is down.
	m.restart("post", m.withPassword()+", smtp_username: nobody, smtp_password: wrong", "")
	m.db = m.stored()
	fetched := m.send(t, "ann@home.example", "Subject: =?ISO-8859-1?Q?Caf=E9?=", "When do you open?")
	eventually(t, "a try at the reply", func() bool { return m.count("retried") > 0 })
	m.kill()
	expectInOrder(t, m.doctor(t), "FAIL  email "+peers.MailUser, "SMTP: sign in", "535")
	missed := m.send(t, "bob@home.example", "Subject: When do you open?", "")
	m.restart("post", withOAuth, "")
	m.expectReply(t, missed, "At nine.")
	reply := m.expectReply(t, fetched, "At nine.")
	expectEqual(t, "the reply", fmt.Sprint(reply.Subject, reply.Sender("From"), reply.Header.Get("Auto-Submitted"), reply.Text),
		fmt.Sprint("Re: Café", mail.Address{Name: "Café Shop", Address: peers.MailUser}, "auto-replied", "At nine.\n"))

	for name, test := range map[string]func(*testing.T, mailroom){"threads": testThreads, "files": testEmailFiles, "loops": testLoops, "failures": testEmailFailures} {
		t.Run(name, func(t *testing.T) { test(t, m) })
	}
	m.stop()
	sent := len(m.mail.Delivered())
	m.mail.Renumber()
	t.Run("plans", func(t *testing.T) { testPlans(t, m) })
	if all, first := len(m.mail.Delivered()), len(m.repliesTo(fetched))+len(m.repliesTo(missed)); all != sent+2 || first != 2 {
		t.Errorf("%d emails followed the renumbering, and the first two had %d replies", all-sent, first)
	}
}

func testThreads(t *testing.T, m mailroom) {
	const cyd = "cyd@home.example"
	first := m.send(t, cyd, "Subject: A request", "Cancel my subscription.\n\nKind regards,\nAnn Lee\nHead of Returns | 020 7946 0123")
	question := m.expectReply(t, first, "Cancel it for good?")
	// Neither her address alone, nor the reply in somebody else's hands, leads to her chat.
	for from, headers := range map[string]string{cyd: "Subject: Re: A request", "dan@home.example": answering(question)} {
		if forged := m.expectReply(t, m.send(t, from, headers, "Yes"), ""); strings.Contains(forged.Text, "It is cancelled.") {
			t.Errorf("a yes from %s with %q was believed", from, headers)
		}
	}
	yes := m.send(t, cyd, answering(question)+"\nContent-Type: text/html; charset=windows-1252", "<div>Yes\xa0please.</div><div>Sent from my iPhone</div>"+
		"<div>On 4 Jan 2027, at 09:00, Shop wrote:</div><blockquote type=cite>Cancel it for good? No, I want a person.</blockquote>")
	done := m.expectReply(t, yes, "It is cancelled.")
	expectInOrder(t, done.Subject+done.Header.Get("References"), "Re: A request", first, question.Header.Get("Message-Id"), yes)
	m.expectReply(t, m.send(t, cyd, answering(done), "who am I"), "You are [].")
}

func testEmailFiles(t *testing.T, m mailroom) {
	const eve = "eve@home.example"
	id := m.send(t, eve, "Subject: Card 4111 1111 1111 1111\nContent-Type: multipart/mixed; boundary=b", "--b\n\nWhen do you open? "+strings.Repeat("When do you open? ", 300)+
		"\n--b\nContent-Type: image/png; name=a.png\nContent-Transfer-Encoding: base64\n\n"+base64.StdEncoding.EncodeToString(picture())+"\n--b--")
	expectEqual(t, "the subject", m.expectReply(t, id, "At nine.").Subject, "Re: Card [card]")
	expectOnePicture(t, m.db, awaitRecord(t, m.db, eve, "At nine.").ID)
}

func testLoops(t *testing.T, m mailroom) {
	ignored := m.count("ignored")
	for _, headers := range []string{"Auto-Submitted: auto-replied", "List-Id: <news.home.example>", "Subject: Automatic reply: Hello"} {
		m.send(t, "away@home.example", headers, "When do you open?")
	}
	m.send(t, peers.MailUser, "Subject: To myself", "When do you open?")
	eventually(t, "four emails to be ignored", func() bool { return m.count("ignored") == ignored+4 })

	// A help desk that gives no sign of being a program, and answers from a new address each time.
	avoidMidnight()
	for ticket := range 6 {
		m.expectReply(t, m.send(t, fmt.Sprintf("desk+%d@home.example", ticket), "Subject: A ticket", "When do you open?"), "At nine.")
	}
	last := m.send(t, "desk+6@home.example", "Subject: A ticket", "When do you open?")
	awaitRecord(t, m.db, "desk+6@home.example", "as many automatic answers")
	m.expectReply(t, m.send(t, "fay@home.example", "Subject: Hours", "When do you open?"), "At nine.")
	if len(m.repliesTo(last)) > 0 || strings.Contains(fmt.Sprint(m.mail.Delivered()), "away@") {
		t.Error("a program was answered")
	}
}

func testEmailFailures(t *testing.T, m mailroom) {
	for from, why := range map[string]string{"nobody@home.example": "the mail server refused the address; SMTP error 554 5.7.1", "gone@home.example": "it bounced; status 5.1.1"} {
		m.send(t, from, "Subject: Hours", "When do you open?")
		awaitRecord(t, m.db, from, "Not delivered: “At nine.” ("+why+")")
	}
}

func testPlans(t *testing.T, m mailroom) {
	var refunds output
	shop := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(io.MultiWriter(&refunds, w), `{"refunded": true}`)
	}))
	defer shop.Close()
	model := sim.NewOpenAI(m.t)
	model.Script(sim.Step{Calls: []sim.Call{{Name: "refund", Arguments: `{"order": "A-17"}`}}}, sim.Step{Text: "We will look into it.", Forever: true})
	write(t, m.dir, "refunds.yaml", fmt.Sprintf(refundAgent, shop.URL))
	m.restart("refunds", m.withPassword(), servedBy(model, "llm"))

	const gus = "gus@home.example"
	id := m.send(t, gus, "Subject: Order A-17", "My book came torn. Please refund it.\n\n-- \nAnn Lee\n020 7946 0123")
	m.expectReply(t, id, "We will look into it.")
	expectEqual(t, "refunds before the approval", refunds.String(), "")
	operator, path := m.signIn("Maya:operator"), "/v1/desk/conversations/"+awaitRecord(t, m.db, gus, "Order A-17").ID
	operator.do("POST", path+"/take-over", nil)
	operator.do("POST", path+"/approve", nil)
	eventually(t, "the refund", func() bool { return refunds.String() == `{"refunded": true}` })
	letter := strings.Repeat("It is refunded. ", 200) + "Maya"
	operator.do("POST", path+"/messages", map[string]string{"text": letter})
	if m.expectReply(t, id, letter).Header.Has("Auto-Submitted") {
		t.Error("an operator's email is marked as automatic")
	}
}

// BenchmarkAMailboxsBacklog times the answering of mail that is waiting when the gateway starts.
func BenchmarkAMailboxsBacklog(b *testing.B) {
	m := newMailroom(b)
	for i := range b.N {
		m.send(b, fmt.Sprint("reader", i, "@home.example"), "Subject: Hours", "When do you open?\n\nRegards,\nAnn Lee")
	}
	m.restart("post", m.withPassword(), "")
	b.ResetTimer()
	before := m.metric("process_cpu_seconds_total")
	eventually(b, "the replies", func() bool { return int(m.count("sent")) == b.N })
	b.ReportMetric(1000*(m.metric("process_cpu_seconds_total")-before)/float64(b.N), "cpu-ms/email")
}
