package sip

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"text/template"

	"trunkline/conversation/phone"
	"trunkline/internal/peers"
	"trunkline/sip/transport"
)

// script expands the steps of a file in testdata into a SIPp scenario. Parts
// are header lines and then perhaps a body. Checks are regular expressions that
// a message must match or, after "!", must not.
//
//	{{.Send "INFO" parts}}     a request; ACK and CANCEL belong to the last INVITE
//	{{.Expect 200 checks}}     a response
//	{{.Answered checks}}       the 180 and 200 that make the dialog
//	{{.Refused 488 checks}}    a refusal of the last INVITE, and its ACK
//	{{.Receive "BYE" checks}}  a request
//	{{.Invited checks}}        the INVITE that makes the dialog, where SIPp is called
//	{{.Reply 200 parts}}       a response to the last request
//	{{.Final 200 parts}}       a response to the last INVITE or REFER
//	{{.SDP "0 101" lines}}     a body with these payload types
//	{{.Checkpoint}}            a wait for the test's checkpoint
type script struct {
	seq, invite, version, checkpoints int
	inDialog                          bool
}

func element(parts ...string) string {
	text := strings.Join(parts, "\n")
	if !strings.Contains(text, "Content-Length") {
		text += "\nContent-Length: 0"
	}
	return "<![CDATA[\n" + text + "\n\n]]></send>"
}

// Send never repeats a request: loopback loses nothing, and a slow server's second response would be out of place.
func (s *script) Send(method string, parts ...string) string {
	seq, branch := s.invite, strconv.Itoa(s.invite)
	switch method {
	case "ACK":
		branch += "-ack"
	case "refusal's ACK":
		method = "ACK"
	case "CANCEL":
	default:
		s.seq++
		seq, branch = s.seq, strconv.Itoa(s.seq)
	}
	if method == "INVITE" {
		s.invite = seq
	}
	from, to := " <sip:+12025550143@127.0.0.1>;tag=[pid]", " <sip:[service]@127.0.0.1>"
	if s.inDialog && method != "CANCEL" {
		from, to = "[$from]", "[$to]"
	}
	head := fmt.Sprintf("%s sip:[service]@[remote_ip]:[remote_port] SIP/2.0\nVia: SIP/2.0/[transport] [local_ip]:[local_port];branch=z9hG4bK-[pid]-%s\n"+
		"From:%s\nTo:%s\nCall-ID: [call_id]\nCSeq: %d %s\nMax-Forwards: 70\n%s", method, branch, from, to, seq, method, sippContact)
	return "<send>" + element(append([]string{head}, parts...)...)
}

const sippContact = "Contact: <sip:sipp@[local_ip]:[local_port];transport=[transport]>"

// Sent tells the script of an INVITE that the file writes out in full.
func (s *script) Sent(seq int) string {
	s.seq, s.invite = seq, seq
	return ""
}

func recv(attribute, actions string, checks []string) string {
	for _, check := range checks {
		kind := "check_it"
		if inverse, ok := strings.CutPrefix(check, "!"); ok {
			check, kind = inverse, "check_it_inverse"
		}
		actions += fmt.Sprintf(`<ereg regexp="%s" search_in="msg" %s="true" assign_to="seen"/>`, xmlEscapes.Replace(check), kind)
	}
	return "<recv " + attribute + "><action>" + actions + `<ereg regexp="SIP" search_in="msg" assign_to="seen"/></action></recv>`
}

var xmlEscapes = strings.NewReplacer("<", "&lt;", ">", "&gt;", `"`, "&quot;")

func capture(header, variable string) string {
	return fmt.Sprintf(`<ereg regexp=".*" search_in="hdr" header="%s:" start_line="true" assign_to="%s"/>`, header, variable)
}

func (s *script) Expect(status int, checks ...string) string {
	return `<recv response="100" optional="true"/>` + recv(fmt.Sprintf(`response="%d"`, status), "", checks)
}

func (s *script) Ringing(checks ...string) string {
	s.inDialog = true
	return `<recv response="100" optional="true"/>` + recv(`response="180"`, capture("From", "from")+capture("To", "to")+capture("RSeq", "rseq"), checks) + `<Reference variables="from,to,rseq"/>`
}

func (s *script) Answered(checks ...string) string { return s.Ringing() + s.Expect(200, checks...) }

func (s *script) Refused(status int, checks ...string) string {
	return s.Expect(status, checks...) + s.Send("refusal's ACK")
}

func (s *script) Receive(method string, checks ...string) string {
	if method == "INVITE" || method == "REFER" {
		return recv(`request="`+method+`"`, capture("Via", "via")+capture("CSeq", "cseq"), checks) + `<Reference variables="via,cseq"/>`
	}
	return recv(`request="`+method+`"`, "", checks)
}

func (s *script) Invited(checks ...string) string {
	s.inDialog = true
	actions := capture("Via", "via") + capture("CSeq", "cseq") + capture("From", "to") + capture("To", "callee") +
		`<assignstr assign_to="from" value="[$callee];tag=first"/>`
	return recv(`request="INVITE"`, actions, checks) + `<Reference variables="via,cseq,from,to"/>`
}

// As makes later responses to the INVITE come from another fork.
func (s *script) As(tag string) string {
	return `<nop><action><assignstr assign_to="from" value="[$callee];tag=` + tag + `"/></action></nop>`
}

func response(status int, head string, parts []string) string {
	head = fmt.Sprintf("SIP/2.0 %d %s\n%s\nCall-ID: [call_id]\n%s", status, cmp.Or(transport.Reason(status), "Status"), head, sippContact)
	return "<send>" + element(append([]string{head}, parts...)...)
}

func (s *script) Reply(status int, parts ...string) string {
	return response(status, "[last_Via:]\n[last_From:]\n[last_To:]\n[last_CSeq:]", parts)
}

func (s *script) Final(status int, parts ...string) string {
	return response(status, "Via:[$via]\nFrom:[$to]\nTo:[$from]\nCSeq:[$cseq]", parts)
}

func (s *script) Body(contentType string, lines ...string) string {
	return "Content-Type: " + contentType + "\nContent-Length: [len]\n\n" + strings.Join(lines, "\n")
}

func (s *script) Session(lines ...string) string {
	s.version++
	return s.Body(sdpType, append([]string{"v=0", fmt.Sprintf("o=- 1 %d IN IP4 127.0.0.1", s.version), "s=-", "c=IN IP4 127.0.0.1", "t=0 0"}, lines...)...)
}

func (s *script) SDP(payloads string, lines ...string) string {
	return s.Session(append([]string{"m=audio [media_port] RTP/AVP " + payloads, "a=rtpmap:101 telephone-event/8000"}, lines...)...)
}

// Call is a plain call's set-up.
func (s *script) Call(headers ...string) string {
	return s.Send("INVITE", append(headers, s.SDP("0 101"))...) + s.Answered() + s.Send("ACK")
}

func (s *script) Key(signal string) string {
	return s.Send("INFO", s.Body("application/dtmf-relay", "Signal="+signal, "Duration=160")) + s.Expect(200)
}

func (s *script) Notify(state, fragment string) string {
	return s.Send("NOTIFY", "Event: refer", "Subscription-State: "+state, s.Body("message/sipfrag", "SIP/2.0 "+fragment)) + s.Expect(200)
}

func (s *script) HangUp() string { return s.Send("BYE") + s.Expect(200) }

func (s *script) HungUp(checks ...string) string { return s.Receive("BYE", checks...) + s.Reply(200) }

// Checkpoint sends a marked OPTIONS, and waits for a REFER as the sign to go on.
func (s *script) Checkpoint() string {
	s.checkpoints++
	marked := strings.Replace(s.Send("OPTIONS"), "\nFrom:", fmt.Sprintf(";checkpoint=%d;rport\nFrom:", s.checkpoints), 1)
	return marked + s.Expect(200) + s.Receive("REFER") + s.Reply(603)
}

// against returns the call with the scenario at its far end.
func (l *leg) against(run *peers.SIPpRun) *leg {
	l.far = run
	return l
}

// checkpoint waits for the scenario to reach one, and holds it there during check.
func (l *leg) checkpoint(t *testing.T, check func()) {
	t.Helper()
	l.checkpoints++
	l.far.Await(fmt.Sprintf(";checkpoint=%d;rport=", l.checkpoints)) // as only the response has it
	check()
	l.refers(t, "sip:go-on@127.0.0.1", phone.Declined)
}

func (l *leg) refers(t *testing.T, to string, want phone.Outcome) {
	t.Helper()
	if got := l.Referrer.Refer(l.ctx, phone.Transfer{To: to, Context: map[string]string{"intent": "lost card"}}); got != want {
		t.Fatalf("the transfer's outcome is %s, want %s", got, want)
	}
}

// play starts the scenario of a file in testdata. SIPp echoes the audio that it gets.
func play(t *testing.T, file string, sipp peers.SIPp) *peers.SIPpRun {
	t.Helper()
	steps, err := template.ParseFiles(filepath.Join("testdata", file+".xml"))
	var text strings.Builder
	if err == nil {
		err = steps.Execute(&text, &script{})
	}
	if err != nil {
		t.Fatal(err)
	}
	scenario := "<?xml version=\"1.0\"?>\n<scenario>\n" + strings.ReplaceAll(text.String(), "><", ">\n<") + "<Reference variables=\"seen\"/>\n</scenario>\n"
	for key, value := range sipp.Keys { // SIPp takes no keyword as a status
		scenario = strings.ReplaceAll(scenario, "["+key+"]", value)
	}
	sipp.Scenario = writeFile(t, "scenario.xml", []byte(scenario))
	sipp.Args = append(sipp.Args, "-rtp_echo")
	return sipp.Start(t)
}
