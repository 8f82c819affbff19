package e2e

import (
	"bytes"
	"context"
	"encoding/csv"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"trunkline/media"
	"trunkline/store"
)

// insert stores records as another node would.
func (s *server) insert(save func(*store.Store)) {
	db := s.stored()
	save(db)
	stopped, stop := context.WithCancel(s.t.Context())
	stop()
	if err := db.Run(stopped); err != nil {
		s.t.Fatal(err)
	}
}

// filesWith returns the files of the data folder, other than caches, that hold some bytes.
func (s *server) filesWith(secret string) (paths []string) {
	_ = filepath.WalkDir(filepath.Join(s.dir, "data"), func(path string, entry fs.DirEntry, _ error) error {
		if data, _ := os.ReadFile(path); !strings.Contains(path, "cache") && bytes.Contains(data, []byte(secret)) {
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

func TestARecordedCallIsEncryptedPlayedLoggedAndErased(t *testing.T) {
	t.Parallel()
	s := serve(t, simulated(t)+"recording: {enabled: true, prompt: Hello.}")
	admin, author := s.signIn("administrator"), s.signIn("author")
	call := newCrowd(t).dial(s.uri("radio"))
	eventually(t, "three seconds of recording", func() bool {
		files, _ := filepath.Glob(filepath.Join(s.dir, "data", store.RecordingsDir, "*", "*"))
		return len(files) == 1 && must(os.Stat(files[0])).Size() > 100_000
	})
	call.hangUp()
	record, _ := s.ended()
	path := "/v1/conversations/" + record.ID
	wav := admin.do("GET", path+"/recording", nil)
	if pcm, rate, err := media.DecodeWAV([]byte(wav)); err != nil || len(pcm) < 3*rate {
		t.Fatalf("the recording has %d samples: %v", len(pcm), err)
	}
	for _, secret := range []string{"WAVEfmt", wav[60_000:60_400], "Good morning"} {
		if found := s.filesWith(secret); found != nil && strings.Trim(secret, "\x00") != "" {
			t.Errorf("%.20q is in clear in %v", secret, found)
		}
	}
	for _, part := range []string{path + "/recording", path + "/transcript", "/v1/exports/transcripts", "/v1/curation/radio"} {
		if status, _ := author.request("GET", part, nil); status != http.StatusForbidden {
			t.Errorf("%s gave %d without the permission", part, status)
		}
	}

	b := admin.browse("conversations")
	b.click("+15550123")
	b.see("Good morning")
	b.see("Call quality")
	b.eval(`document.querySelector("audio").load(), document.querySelector("audio").play()`)
	b.until("the recording to be seekable", `document.querySelector("audio").seekable.end(0) > 3`)
	b.eval(`document.querySelector("audio").currentTime = 2.5`)
	b.until("the recording to play to its end", `document.querySelector("audio").ended`)
	b.click("Explain all")
	b.see("First audio")
	b.shoot("conversation-call")
	expectInOrder(t, admin.do("GET", "/v1/changes?kind=reading&subject="+record.ID, nil), "Listened to the recording", "Read the transcript", admin.email)

	b.click("Back")
	b.click("Erase a caller")
	b.fill("Caller", "+1 555 0199")
	b.click("Erase for good")
	b.see("Nothing is stored")
	b.shoot("conversations-erase")
	b.fill("Caller", "+1 555 0123")
	b.click("Erase for good")
	b.see("No conversations yet")
	b.shoot("conversations-empty")
	files, _ := filepath.Glob(filepath.Join(s.dir, "data", store.RecordingsDir, "*", "*"))
	if found := s.filesWith("15550123"); found != nil || files != nil {
		t.Errorf("the caller is still in %v %v", found, files)
	}
	b.visit("conversations/" + record.ID)
	b.see("has been deleted")
	b.shoot("conversation-error")
	b.visit("curation")
	b.see("Nothing to look at")
	b.shoot("curation-empty")
	b.visit("analytics?channel=web")
	b.see("No conversations in this range")
	b.shoot("analytics-empty")
}

const formula = `=HYPERLINK("http://example.com","<b>café</b>")`

// pastMonth saves 40 days of made-up conversations, 15 a day, of which every third is escalated.
func pastMonth(db *store.Store) {
	random, now := rand.New(rand.NewPCG(1, 1)), time.Now()
	pick := func(choices ...string) string {
		return choices[min(random.IntN(len(choices)), random.IntN(len(choices)))]
	}
	for i := range 600 {
		c := store.Conversation{
			ID: fmt.Sprint("c", i), Agent: pick("bank", "radio"), Channel: pick("sip", "web", "rtc"), Caller: pick(fmt.Sprint("+1202555", 1000+random.IntN(300)), ""),
			Started: now.Add(-time.Duration(i/15*24*60+random.IntN(600)+9) * time.Minute), Outcome: pick("handled", "handled", "handled", "abandoned", "errored"), Reason: "nothing_else",
		}
		if c.Ended = c.Started.Add(time.Duration(20+random.IntN(200)) * time.Second); i%3 == 2 {
			c.Outcome, c.Queue, c.Operator, c.QueueWait = "escalated", "support", "Sam", time.Duration(random.IntN(90))*time.Second
		}
		db.Records.SaveConversation(c)
		delay, intent := time.Duration(400+random.IntN(500))*time.Millisecond, pick("balance", "opening_hours", "lost_card", "move_payment")
		turns := []store.Turn{
			{Kind: "start", Said: "Thanks for calling Harbour Bank. How can I help?", Responses: []string{"welcome"}},
			{
				Kind: "text", Heard: "what's the balance on account 00123456", Said: "Your balance is $1,240.50.", Intent: intent, Understood: store.Matched,
				Responses: []string{"intents." + intent + ".response"}, Cost: 0.004, Variables: map[string]string{"plan": pick("basic", "plus", "gold")},
				Explanation: []byte(`{"confidence": 0.93, "rule": "classifier", "language": "en-US", "slots": {"account": "00123456"}, "sources": ["fees.pdf"],
					"scores": [{"intent": "balance", "confidence": 0.93}, {"intent": "move_payment", "confidence": 0.21}], "usage": {"input": 812, "cached": 640, "output": 21},
					"entities": [{"type": "account_number", "text": "00123456", "value": "00123456"}],
					"tools": [{"name": "look_up", "took": 84000000, "input": "{\"account\":\"00123456\"}", "output": "{\"balance\":1240.5}"}]}`),
			},
		}
		if heard := pick("how much is a mortgage", "What are your mortgage rates?", "I forgot my PIN", "can you reset my pin", "is there an app", "0044", formula); i%4 == 0 {
			turns = append(turns, store.Turn{Kind: "text", Heard: heard, Said: "Sorry, I didn't understand that.", Intent: "fallback", Understood: store.Fallback, Responses: []string{"fallback"}})
		}
		for n, turn := range turns {
			turn.Conversation, turn.Number, turn.Agent, turn.At = c.ID, n+1, c.Agent, c.Started.Add(time.Duration(n)*7*time.Second)
			turn.Timings = store.Timings{EndOfTurn: delay - 20*time.Millisecond, Recognition: delay / 4, Dialog: delay / 5, Synthesis: delay / 3, FirstPacket: delay}
			db.Records.SaveTurn(turn)
		}
		if i%20 == 0 {
			db.Records.SaveVote(c.ID, 2, -1)
		}
	}
}

func TestAMonthOfConversationsIsListedExportedChartedAndRetired(t *testing.T) {
	heavy(t)
	t.Parallel()
	settings := simulated(t)
	s := serve(t, settings+"analytics: {time_zone: Asia/Kolkata}")
	admin := s.signIn("administrator")
	s.insert(pastMonth)
	counted := func() bool {
		return strings.HasPrefix(admin.do("GET", "/v1/analytics?from="+time.Now().AddDate(0, -2, 0).Format(time.DateOnly), nil), `{"total":{"conversations":600,`)
	}
	eventually(t, "the conversations to be counted", counted)

	var exported []struct{ Turns []struct{ Heard string } }
	admin.do("GET", "/v1/exports/transcripts?format=json", nil, &exported)
	rows := must(csv.NewReader(strings.NewReader(admin.do("GET", "/v1/exports/conversations?outcome=escalated", nil))).ReadAll())
	if len(exported) != 600 || len(exported[599].Turns) < 2 || len(rows) != 201 {
		t.Errorf("exported %d transcripts and %d rows", len(exported), len(rows))
	}
	table := admin.do("GET", "/v1/exports/transcripts", nil)
	for _, cell := range []string{"\uFEFFconversation,", ",'+1202555", ",'0044,", `,"'=HYPERLINK(""http://example.com"",""<b>café</b>"")",`} {
		if !strings.Contains(table, cell) {
			t.Errorf("the CSV file lacks %s", cell)
		}
	}
	for _, bad := range []string{"conversations?after=x", "conversations?outcome=x", "analytics?from=2027-02-02&to=2027-02-01", "analytics?from=0001-01-02", "curation/bank/resolutions?after=1_2"} {
		if status, text := admin.request("GET", "/v1/"+bad, nil); status != http.StatusUnprocessableEntity {
			t.Errorf("%s: %d %s", bad, status, text)
		}
	}

	b := admin.browse("conversations")
	b.until("a page of conversations", `document.querySelectorAll("tbody tr").length === 50`)
	b.shoot("conversations")
	b.click("Downvote")
	b.until("the downvoted ones", `document.querySelectorAll("tbody tr").length === 30`)
	b.click("Export")
	b.until("a link with the filter", `document.querySelector("dialog a[href*='downvote=true']")`)
	b.shoot("conversations-export")
	b.visit("conversations/c0?turn=2")
	for _, shown := range []string{"Intent scores", "account_number", "fees.pdf", `{"balance":1240.5}`, "812 in", "Synthesis"} {
		b.see(shown)
	}
	b.shoot("conversation")
	admin.awaitGrouping("bank")
	admin.awaitGrouping("radio")
	b.visit("curation")
	b.until("messages about mortgages in one group", `[...document.querySelectorAll(".cluster")].some((group) => /much is a mortgage/.test(group.innerText) && /mortgage rates/.test(group.innerText) && !/PIN/.test(group.innerText))`)
	b.see(formula)
	b.shoot("curation-full")
	b.visit("analytics")
	b.until("nine charts", `document.querySelectorAll("canvas").length === 9`)
	b.see("gold")
	b.shoot("analytics")
	for _, part := range []string{"2", "3"} {
		b.eval(`scrollBy(0, 850)`)
		b.shoot("analytics-" + part)
	}
	b.visit("analytics?days=90&granularity=hour")
	b.see("31 days at the most")
	b.shoot("analytics-error")

	s.stop()
	s.configure(settings + "retention: {conversation_days: 10}")
	s.start()
	s.awaitLog("past their retention")
	admin = s.signIn("administrator")
	if admin.do("GET", "/v1/exports/conversations?format=json", nil, &exported); len(exported) != 150 || !counted() {
		t.Errorf("%d conversations are left, or analytics have lost some", len(exported))
	}
}

func TestErasingACallerEndsTheirChatAndFreesTheirPlaceInTheQueue(t *testing.T) {
	t.Parallel()
	agent := write(t, t.TempDir(), "mail.yaml", "id: mail\naccess_token: a-token-that-is-long-enough\n"+saying("Today."))
	speech := simulatedSpeech(t)
	s := serve(t, fmt.Sprintf("agents: [%q]\nqueues: [{id: post, agents: [mail]}]\n%s", agent, speech))
	admin := s.signIn("administrator")
	const path = "/v1/agents/mail/chat?channel=email&context=%7B%22caller%22:%22ann@example.com%22%7D"
	chat := s.stranger().connect(path, http.Header{"Authorization": {"Bearer a-token-that-is-long-enough"}})
	chat.expect(message("when are you open"), "Today.")
	chat.expect(object{"type": "vote", "seq": 3, "value": "down"}, "done")
	chat.expect(message("can I talk to someone"), `"phase":"queue"`)
	eventually(t, "a downvote and a handover to curate", func() bool {
		open := admin.do("GET", "/v1/curation", nil)
		return strings.Contains(open, "downvote") && strings.Contains(open, "handover")
	})
	expectInOrder(t, admin.do("GET", "/v1/conversations?handover=true&downvote=true", nil), "ann@example.com", "in_progress")

	expectInOrder(t, admin.do("POST", "/v1/erasures", object{"caller": "ann@example.com"}), `{"conversations":1}`)
	expectInOrder(t, admin.do("GET", "/v1/desk/figures", nil), `"waiting":0`)
	_ = chat.socket.SetReadDeadline(time.Now().Add(time.Minute))
	var err error
	for err == nil {
		_, _, err = chat.socket.ReadMessage()
	}
	if os.IsTimeout(err) {
		t.Error("the chat goes on")
	}
	expectInOrder(t, admin.do("GET", "/v1/desk/figures", nil), `"waiting":0`)
	expectInOrder(t, admin.do("GET", "/v1/conversations", nil), `"conversations":[]`)
	expectInOrder(t, admin.do("GET", "/v1/curation", nil), "[]")
}
