package e2e

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/internal/peers"
	"trunkline/internal/sim"
	"trunkline/store"
	"trunkline/store/storetest"
)

const (
	shopNumber = "+12025550100"
	publicURL  = "https://bots.example"
)

const postAgent = `
id: post
welcome: Hello.
understanding: {engine: lexical}
entities: {order: {type: digits, length: 4}}
intents:
  hours: {utterances: [when do you open], response: At nine.}
  track:
    utterances: [where is my order]
    slots: {order: {entity: order, prompt: "Which order?"}}
    response: Order ${order} is on its way.
  cancel: {utterances: [cancel my subscription], confirm: Cancel it for good?, response: It is cancelled.}
  who: {utterances: [who am I], response: "You are [${caller}]."}
  menu:
    utterances: [show the menu]
    response:
      text: What do you need?
      header: {image: "https://shop.example/logo.png"}
      footer: The shop
      choices: [{title: Opening hours, payload: hours}, {title: An order, payload: track}]
  shelves:
    utterances: [list the shelves]
    response:
      type: list
      text: Pick a shelf.
      button: Shelves
      choices: [{title: Maps, section: Travel, description: Folded and flat}, {title: Guides, section: Travel}, {title: Poems, section: Verse}]
  person: {utterances: [I want a person], exit: handover}
`

// textingAgent texts each caller as soon as they call.
const textingAgent = `
id: texter
start: link
welcome: Hello.
understanding: {engine: lexical}
flows:
  link:
    steps:
      - text: Pay at https://shop.example/pay
        on_failure: [{say: I could not text you.}]
      - say: I have sent you the link.
intents: {hours: {utterances: [when do you open], response: At nine.}}
`

// networks is a gateway whose agent has a number at Twilio and one at Meta.
type networks struct {
	*server
	twilio   *sim.Twilio
	whatsApp *sim.WhatsApp
}

func serveNetworks(t *testing.T, settings string) networks {
	n := networks{twilio: sim.NewTwilio(t, shopNumber), whatsApp: sim.NewWhatsApp(t)}
	n.twilio.Webhook = publicURL + "/v1/agents/post/sms"
	n.server = serve(t, n.settings(t)+settings, "post.yaml", postAgent)
	return n
}

func (n networks) settings(t *testing.T) string {
	return speechFor(t, "post.yaml") + fmt.Sprintf(`
sms: [{agent: post, number: %q, account_sid: %s, auth_token: %s, public_url: %q, url: %q, max_per_day: 8}]
whatsapp: [{agent: post, phone_number_id: %q, access_token: %[3]s, app_secret: %[7]s, verify_token: sesame, url: %[8]q, template: {name: write_again, language: en}}]
`, shopNumber, sim.TwilioAccount, sim.Key, publicURL, n.twilio.URL, sim.WhatsAppNumber, sim.WhatsAppSecret, n.whatsApp.URL)
}

func expectStatus(t testing.TB, request *http.Request, want int) string {
	t.Helper()
	response := must(http.DefaultClient.Do(request))
	defer response.Body.Close()
	body := string(must(io.ReadAll(response.Body)))
	if response.StatusCode != want {
		t.Fatalf("%s %s: %s, not %d: %s", request.Method, request.URL.Path, response.Status, want, body)
	}
	return body
}

func (n networks) fromTwilio(t testing.TB, address string, form url.Values) {
	t.Helper()
	expectStatus(t, sim.SignedByTwilio(address, n.http, form), http.StatusOK)
}

func (n networks) text(t testing.TB, from, body string, files ...[]byte) {
	t.Helper()
	n.fromTwilio(t, n.twilio.Webhook, n.twilio.Text(from, body, files...))
}

func (n networks) fromMeta(t testing.TB, values ...map[string]any) {
	t.Helper()
	expectStatus(t, sim.SignedByMeta("http://"+n.http+"/v1/agents/post/whatsapp", values...), http.StatusOK)
}

func (n networks) words(from string, sent time.Time, text string) map[string]any {
	return n.whatsApp.Message(from, sent, "text", map[string]string{"body": text})
}

// expectTexts waits until a phone has as many texts as are wanted, and compares them.
func (n networks) expectTexts(t testing.TB, to string, want ...string) {
	t.Helper()
	eventually(t, fmt.Sprintf("the texts %q", want), func() bool { return len(n.twilio.Sent(to)) >= len(want) })
	var got []string
	for _, form := range n.twilio.Sent(to) {
		got = append(got, form.Get("Body"))
	}
	if !slices.Equal(got, want) {
		t.Fatalf("the phone got %q, not %q", got, want)
	}
}

// awaitWhatsApp returns the last of a phone's messages once it has so many.
func (n networks) awaitWhatsApp(t testing.TB, to string, count int) sim.WhatsAppMessage {
	t.Helper()
	eventually(t, "a message on WhatsApp", func() bool { return len(n.whatsApp.Sent(to)) >= count })
	sent := n.whatsApp.Sent(to)
	if len(sent) != count {
		t.Fatalf("the phone got %+v, not %d messages", sent, count)
	}
	return sent[count-1]
}

// awaitRecord waits until one of a caller's conversations has a text in its turns or notes, and returns it.
func awaitRecord(t testing.TB, db *store.Store, caller, text string) (found store.Conversation) {
	t.Helper()
	ctx := context.Background()
	eventually(t, "a record of "+text, func() bool {
		return slices.ContainsFunc(must(db.Records.Latest(ctx, 100)), func(c store.Conversation) bool {
			found = c
			return c.Caller == caller && strings.Contains(fmt.Sprint(must(db.Records.Turns(ctx, c.ID)), must(db.Desk.Notes(ctx, c.ID))), text)
		})
	})
	return found
}

func expectOnePicture(t *testing.T, db *store.Store, conversation string) {
	t.Helper()
	var files [][]byte
	for _, turn := range must(db.Records.Turns(t.Context(), conversation)) {
		var explanation struct{ Attachment *store.Attachment }
		if json.Unmarshal(turn.Explanation, &explanation) == nil && explanation.Attachment != nil {
			_, content, err := db.Attachments.Open(t.Context(), conversation, explanation.Attachment.ID)
			files = append(files, must(io.ReadAll(must(content, err))))
		}
	}
	if len(files) != 1 || !bytes.Equal(files[0], picture()) {
		t.Errorf("the conversation has %d files, and not just the picture", len(files))
	}
}

func picture() []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 120, 80)))
	return file.Bytes()
}

func TestMessagesBySMSAndWhatsApp(t *testing.T) {
	t.Parallel()
	n := serveNetworks(t, withQueue)
	db := n.stored()
	for name, test := range map[string]func(*testing.T, networks, *store.Store){
		"signatures": testSignatures, "repeats": testRepeats, "opt-outs": testOptOuts, "the daily limit": testDailyLimit,
		"choices": testWhatsAppChoices, "disorder": testDisorder, "the window": testWindow, "files": testMessageFiles,
	} {
		t.Run(name, func(t *testing.T) { test(t, n, db) })
	}
	t.Run("failures at the desk", func(t *testing.T) { testFailuresAtTheDesk(t, n) })
	t.Run("erasure", func(t *testing.T) { testErasureOfMessages(t, n, db) })
	report, _, _ := try(t, "", "doctor", "--config", n.file())
	expectInOrder(t, report, "sms "+shopNumber, "the account has the number", "whatsapp", "the token is good")
	if strings.Contains(n.output.String(), "+1202555011") {
		t.Error("the log has a caller's number")
	}
}

func testSignatures(t *testing.T, n networks, _ *store.Store) {
	const phone = "+12025550110"
	form := n.twilio.Text(phone, "when do you open")
	expectStatus(t, sim.SignedByTwilio("https://other.example/v1/agents/post/sms", n.http, form), http.StatusForbidden)
	expectStatus(t, sim.SignedByTwilio(publicURL+"/v1/agents/other/sms", n.http, form), http.StatusNotFound)
	unsigned := sim.SignedByMeta("http://"+n.http+"/v1/agents/post/whatsapp", n.words(phone, time.Now(), "when do you open"))
	unsigned.Header.Del("X-Hub-Signature-256")
	expectStatus(t, unsigned, http.StatusForbidden)
	if unsigned, received := n.metric(`trunkline_messages_total{channel="sms",event="unsigned"`), len(n.twilio.Sent(phone)); unsigned != 1 || received != 0 {
		t.Errorf("%v requests were counted as unsigned, and %d answered", unsigned, received)
	}
	n.fromTwilio(t, "https://bots.example:443/v1/agents/post/sms", form)
	n.expectTexts(t, phone, "At nine.")

	register := "http://" + n.http + "/v1/agents/post/whatsapp?hub.mode=subscribe&hub.challenge=1158201444&hub.verify_token="
	expectStatus(t, must(http.NewRequest("GET", register+"guess", nil)), http.StatusForbidden)
	expectEqual(t, "the challenge", expectStatus(t, must(http.NewRequest("GET", register+"sesame", nil)), http.StatusOK), "1158201444")
}

func testRepeats(t *testing.T, n networks, _ *store.Store) {
	const phone = "+12025550111"
	first := n.twilio.Text(phone, "where is my order")
	n.twilio.Fail(sim.RateLimit)
	asked := n.twilio.Requests()
	for _, form := range []url.Values{first, first, n.twilio.Text(phone, "4921"), first, n.twilio.Text(phone, "who am I")} {
		n.fromTwilio(t, n.twilio.Webhook, form)
	}
	eventually(t, "a try that fails", func() bool { return n.twilio.Requests() > asked })
	n.twilio.Fail(sim.None)
	eventually(t, "the last answer", func() bool { return strings.Contains(fmt.Sprint(n.twilio.Sent(phone)), "You are") })
	var all []string
	for _, form := range n.twilio.Sent(phone) {
		all = append(all, form.Get("Body"))
	}
	expectEqual(t, "the replies", strings.Join(all, "\n\n"), "Which order?\n\nOrder 4921 is on its way.\n\nYou are ["+phone+"].")
}

func testOptOuts(t *testing.T, n networks, db *store.Store) {
	const phone, confirmed = "+12025550112", "You will get no more messages from us. Send START to get them again."
	n.text(t, phone, "Stop") // Twilio answers this itself
	n.text(t, phone, "where is my order")
	awaitRecord(t, db, phone, "where is my order")
	n.text(t, phone, "START")
	n.text(t, phone, "when do you open")
	n.expectTexts(t, phone, "At nine.")
	n.text(t, phone, "Please stop texting me!")
	n.text(t, phone, "who am I")
	awaitRecord(t, db, phone, "who am I")
	n.expectTexts(t, phone, "At nine.", confirmed)

	n.fromMeta(t, n.words(phone, time.Now(), "STOP"))
	expectEqual(t, "the answer to STOP", n.awaitWhatsApp(t, phone, 1).Text.Body, confirmed)
	n.fromMeta(t, n.words(phone, time.Now(), "list the shelves"))
	awaitRecord(t, db, phone, "list the shelves")
	n.fromMeta(t, n.words(phone, time.Now(), "start"))
	expectEqual(t, "the answer to START", n.awaitWhatsApp(t, phone, 2).Text.Body, "Hello.")
}

// testDailyLimit plays a machine that answers every reply.
func testDailyLimit(t *testing.T, n networks, db *store.Store) {
	const phone = "+12025550113"
	avoidMidnight()
	for sent := 0; ; sent++ {
		n.text(t, phone, "when do you open")
		limited := false
		eventually(t, "an answer or the limit", func() bool {
			limited = n.metric(`trunkline_messages_total{channel="sms",event="limited"`) > 0
			return limited || len(n.twilio.Sent(phone)) > sent
		})
		if limited {
			break
		}
	}
	awaitRecord(t, db, phone, "as many automatic answers")
	if sent := len(n.twilio.Sent(phone)); sent != 8 {
		t.Errorf("%d messages were answered, not 8", sent)
	}
}

func testWhatsAppChoices(t *testing.T, n networks, _ *store.Store) {
	const user = "US.13491208655302741918" // who has a username, and shows no number
	n.fromMeta(t, n.words(user, time.Now(), "show the menu"))
	menu := n.awaitWhatsApp(t, user, 1).Interactive
	expectEqual(t, "the buttons", fmt.Sprint(menu.Type, " ", menu.Header.Type, " ", menu.Footer.Text, " ", len(menu.Action.Buttons)), "button image The shop 2")
	n.fromMeta(t, n.whatsApp.Message(user, time.Now(), "interactive", map[string]any{"type": "button_reply", "button_reply": menu.Action.Buttons[0].Reply}))
	expectEqual(t, "the answer to a button", n.awaitWhatsApp(t, user, 2).Text.Body, "At nine.")
	n.fromMeta(t, n.whatsApp.Message(user, time.Now(), "reaction", map[string]string{"emoji": "👍"}), n.words(user, time.Now(), "list the shelves"))
	list := n.awaitWhatsApp(t, user, 3).Interactive.Action
	expectEqual(t, "the list", fmt.Sprint(list.Button, list.Sections), "Shelves[{Travel [{0:Maps Maps Folded and flat} {1:Guides Guides }]} {Verse [{2:Poems Poems }]}]")
}

func testDisorder(t *testing.T, n networks, db *store.Store) {
	const phone = "+12025550114"
	now := time.Now()
	n.fromMeta(t, n.words(phone, now.Add(-8*time.Second), "4921"), n.words(phone, now.Add(-9*time.Second), "where is my order"))
	eventually(t, "the answer", func() bool { return strings.Contains(fmt.Sprint(n.whatsApp.Sent(phone)), "Order 4921 is on its way.") })
	// A yes that was written before the request must not confirm it.
	n.fromMeta(t, n.words(phone, now.Add(-2*time.Second), "cancel my subscription"))
	awaitRecord(t, db, phone, "Cancel it for good?")
	n.fromMeta(t, n.words(phone, now.Add(-5*time.Second), "yes"), n.words(phone, now, "no thanks"))
	awaitRecord(t, db, phone, "no thanks")
	if record := awaitRecord(t, db, phone, "yes"); strings.Contains(fmt.Sprint(must(db.Records.Turns(t.Context(), record.ID))), "It is cancelled") {
		t.Error("a late yes confirmed a later question")
	}
}

func testWindow(t *testing.T, n networks, db *store.Store) {
	const phone = "+12025550115"
	n.fromMeta(t, n.words(phone, time.Now().Add(-25*time.Hour), "when do you open"))
	awaitRecord(t, db, phone, "Not delivered: “At nine.” (the caller last wrote more than 24 hours ago")
	expectEqual(t, "the template", n.awaitWhatsApp(t, phone, 1).Template.Name, "write_again")
}

func testMessageFiles(t *testing.T, n networks, db *store.Store) {
	const texter, sender = "+12025550116", "+12025550117"
	n.text(t, texter, "", picture(), []byte("MZ\x90\x00\x03\x00\x00\x00"))
	n.expectTexts(t, texter, "I have your message, but I can only read text. Please write what you need.")
	n.fromMeta(t, n.whatsApp.Message(sender, time.Now(), "image", map[string]string{"id": n.whatsApp.AddFile(picture()), "caption": "where is my order"}))
	expectEqual(t, "the answer to a caption", n.awaitWhatsApp(t, sender, 1).Text.Body, "Which order?")
	for caller, text := range map[string]string{texter: "“file-2” was not taken in", sender: "Which order?"} {
		expectOnePicture(t, db, awaitRecord(t, db, caller, text).ID)
	}
}

func testFailuresAtTheDesk(t *testing.T, n networks) {
	const texter, writer = "+12025550118", "+12025550119"
	desk := n.sit(t, "Maya:operator")
	photo := write(t, t.TempDir(), "label.png", string(picture()))

	n.text(t, texter, "I want a person", picture())
	desk.click("Accept")
	desk.reply("Your parcel comes tomorrow.")
	var reply url.Values
	eventually(t, "the operator's text", func() bool {
		sent := n.twilio.Sent(texter)
		i := slices.IndexFunc(sent, func(form url.Values) bool { return form.Get("Body") == "Your parcel comes tomorrow." })
		if i >= 0 {
			reply = sent[i]
		}
		return i >= 0
	})
	for _, status := range []string{"undelivered", "sent", "undelivered"} {
		address, form := n.twilio.Report(reply, status, "30003")
		n.fromTwilio(t, address, form)
	}
	desk.see("Not delivered: “Your parcel comes tomorrow.” (the phone cannot be reached; Twilio error 30003)")
	desk.pick(`document.querySelector(".desk-conversation input[type=file]")`, photo)
	var link string
	eventually(t, "the operator's picture", func() bool {
		sent := n.twilio.Sent(texter)
		link = strings.Replace(sent[len(sent)-1].Get("MediaUrl"), publicURL, "http://"+n.http, 1)
		return link != ""
	})
	expectEqual(t, "the picture", expectStatus(t, must(http.NewRequest("GET", link, nil)), http.StatusOK), string(picture()))
	expectStatus(t, must(http.NewRequest("GET", strings.Replace(link, "expires=", "expires=9", 1), nil)), http.StatusNotFound)
	expectEqual(t, "failures at the desk", desk.eval(`document.querySelectorAll(".desk-lines .desk-fault").length`), "1")
	desk.shoot("desk-undelivered")

	n.fromMeta(t, n.words(writer, time.Now(), "I want a person"))
	desk.click("Accept")
	desk.click(writer)
	desk.see("WhatsApp")
	desk.pick(`document.querySelector(".desk-conversation input[type=file]")`, photo)
	var last sim.WhatsAppMessage
	eventually(t, "the operator's picture", func() bool {
		if sent := n.whatsApp.Sent(writer); len(sent) > 0 {
			last = sent[len(sent)-1]
		}
		return last.Image != nil
	})
	expectEqual(t, "the picture", string(n.whatsApp.File(last.Image.ID)), string(picture()))
	n.fromMeta(t, n.whatsApp.Failure(last, 131026))
	desk.see("the caller cannot be reached on WhatsApp")
}

func testErasureOfMessages(t *testing.T, n networks, db *store.Store) {
	const phone, other = "+12025550120", "+12025550121"
	n.twilio.Fail(sim.Refuse)
	n.text(t, phone, "where is my order")
	erased := awaitRecord(t, db, phone, "Which order?")
	n.text(t, other, "when do you open")
	expectInOrder(t, n.signIn("administrator").do("POST", "/v1/erasures", map[string]string{"caller": phone}), `"conversations":1`)
	n.twilio.Fail(sim.None)
	n.expectTexts(t, other, "At nine.")
	n.text(t, phone, "when do you open")
	n.expectTexts(t, phone, "At nine.")
	if awaitRecord(t, db, phone, "At nine.").ID == erased.ID {
		t.Error("an erased chat went on")
	}
}

func TestAcknowledgedMessagesAreAnsweredOnceAcrossNodesAndAKill(t *testing.T) {
	t.Parallel()
	shared := sharedKey + "database: " + storetest.StartPostgres(t).URL + "\n"
	a := serveNetworks(t, shared)
	b := a
	b.server = serve(t, a.settings(t)+shared, "post.yaml", postAgent)
	phone := func(i int) string { return fmt.Sprint("+120255501", 10+i) }
	const phones = 20

	a.twilio.Fail(sim.Refuse) // so that the kill cannot fall between a send and its record
	for i := range phones {
		form := a.twilio.Text(phone(i), "where is my order")
		a.fromTwilio(t, a.twilio.Webhook, form)
		b.fromTwilio(t, a.twilio.Webhook, form)
		a.text(t, phone(i), fmt.Sprint(4900+i))
	}
	a.kill()
	a.twilio.Fail(sim.None)
	for i := range phones {
		want := fmt.Sprintf("Which order?\n\nOrder %d is on its way.", 4900+i)
		var got []string
		eventually(t, want, func() bool {
			got = nil
			for _, form := range a.twilio.Sent(phone(i)) {
				got = append(got, form.Get("Body"))
			}
			return strings.Contains(strings.Join(got, ""), "on its way")
		})
		expectEqual(t, "the replies", strings.Join(got, "\n\n"), want)
	}
	b.stop()
}

func TestACallerIsTextedWithinTheLimits(t *testing.T) {
	t.Parallel()
	twilio := sim.NewTwilio(t, shopNumber)
	s := serve(t, speechFor(t, "texter.yaml")+fmt.Sprintf("sip: {listen: %q}\nsms: [{agent: texter, number: %q, account_sid: %s, auth_token: %s, public_url: %q, url: %q, texts: {per_caller: 1}}]",
		peers.FreeAddress(t), shopNumber, sim.TwilioAccount, sim.Key, publicURL, twilio.URL), "texter.yaml", textingAgent)
	n, db, callers := networks{server: s, twilio: twilio}, s.stored(), newCrowd(t)
	const phone = "+12025550143"
	avoidMidnight()
	callers.ring(t, s.uri("texter"))
	awaitRecord(t, db, phone, "I have sent you the link.")
	callers.ring(t, s.uri("texter"))
	awaitRecord(t, db, phone, "I could not text you.")
	n.expectTexts(t, phone, "Pay at https://shop.example/pay")

	address, form := twilio.Report(twilio.Sent(phone)[0], "undelivered", "30006")
	n.fromTwilio(t, address, form)
	awaitRecord(t, db, phone, "the number is a landline")
}
