package e2e

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"trunkline/internal/sim"
)

func expectEqual(t *testing.T, what, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n%s\nwant:\n%s", what, got, want)
	}
}

func TestTheWidgetOnAStrictSite(t *testing.T) {
	t.Parallel()
	s := serveShop(t, "")
	v := s.visit(s.chromium())
	v.shoot("widget-welcome")
	v.click("Show me everything")
	v.see("What is new this week")
	v.click("Choose a shop")
	expectInOrder(t, v.eval(inWidget+`.querySelector(".log").innerText`), "<img src=x onerror=alert(1)> is only text", "Our site", "North", "4 Mill Lane",
		"2. Hardback", "Gift wrap", "Tuesday", "$9 a month", "Our shop", "terms.pdf", "Our terms", "News")
	v.until("pictures, sound, and a link for the film that is missing", `((root) => [...root.querySelectorAll("img")].filter((i) => i.naturalWidth).length === 5 &&
		root.querySelector("audio").duration === 1 && root.querySelector('a[href$="missing.mp4"]') && root.querySelector('a[href="https://example.com/help"]'))(`+inWidget+`)`)
	expectEqual(t, "the page's events", v.eval(`JSON.stringify([events, violations])`), `[[{"name":"shown","data":{"what":"everything"}}],[]]`)
	expectEqual(t, "the text's style", v.eval(`((s) => [s.color, s.fontSize, s.letterSpacing])(getComputedStyle(`+inWidget+`.querySelector(".tl-bubble")))`), "rgb(23, 33, 43),15px,normal")
	for i := range 4 {
		v.eval(fmt.Sprintf(`%s.querySelector(".log").scrollTo(0, %d)`, inWidget, 150+i*560))
		v.shoot(fmt.Sprint("widget-replies-", i))
	}

	v.click("Join")
	v.until("the form", `((e) => e && (e.value = "3"))(`+v.find("input", "Seats")+`)`)
	v.shoot("widget-form")
	v.eval(inWidget + `.querySelector(".tl-submit").click()`)
	v.see("You have 3 seats.")
	v.click("Not helpful")

	before := v.all(".message:not(.mine) .tl-bubble")
	v.reload()
	v.see("You have 3 seats.")
	expectEqual(t, "the replies after a reload", v.all(".message:not(.mine) .tl-bubble"), before)
	expectInOrder(t, v.all(".mine .tl-bubble"), "Show me everything", "Join")
	expectEqual(t, "events and votes after a reload", v.eval(`[events.length, `+v.find("button", "Not helpful")+`.ariaPressed]`), "0,true")

	bookReadingByKeyboard(t, v)

	v.write("when are you open")
	v.see("We open at nine.")
	v.press(keyEscape)
	expectEqual(t, "the focus after Escape", v.eval(inWidget+`.activeElement.ariaLabel`), "Open chat")
	v.press(keyEnter)
	expectEqual(t, "the focus after Enter", v.eval(inWidget+`.activeElement.ariaLabel`), "Type a message")
	v.click("End chat")
	v.click("Yes, end it")
	v.see("This chat has ended.")
	v.shoot("widget-ended")
	v.click("Start a new chat")
	v.see("Welcome to Lantern Books")
	expectEqual(t, "the new chat", v.all(".tl-bubble"), "Welcome to Lantern Books.")

	// The same site under another name is another origin.
	v.navigate(strings.Replace(s.site.URL, "127.0.0.1", "localhost", 1))
	v.click("Open chat")
	v.see("Chat is not available")
	v.shoot("widget-unavailable")
	v.click("Call us")
	v.see("The call could not be connected.")
	v.shoot("widget-call-failed")

	v.open("/?agent=vault")
	v.see("Welcome to Lantern Books")
	if page := v.eval(`document.documentElement.outerHTML`); strings.Contains(page, "vault") {
		t.Errorf("the front page names a private agent:\n%s", page)
	}
	expectEqual(t, "links made from unsafe addresses", v.eval(`import("/v1/widget/replies.js").then(({renderReply}) =>
		["javascript:alert(1)", " JaVaScRiPt:alert(1)", "data:text/html,x", "/relative"].flatMap((url) =>
			["quick_reply", "list_picker", "time_picker", "carousel", "image", "video", "file", "media", "rich_link"].map((type) =>
				renderReply({type, url, image: url, text: url, header: {document: url}, event: {title: "a", image: url},
					attachments: type === "media" ? [{type, url}] : undefined, choices: [{title: "a", url, image: url}], cards: [{title: "a", url, image: url}]})))
		.filter((reply) => reply.querySelector("[href], [src]")).length)`), "0")
}

// bookReadingByKeyboard goes through a list picker, a time picker and a form of two pages.
func bookReadingByKeyboard(t *testing.T, v visitor) {
	focus := func(selector, name string) { v.until(name, `((e) => (e?.focus(), e))(`+v.find(selector, name)+`)`) }
	focused := func() string { return v.eval(inWidget + `.activeElement.name`) }
	v.write("book a reading")
	focus("button", "The attic")
	v.shoot("widget-list-picker")
	v.press(keyTab + keyEnter)
	v.see("Your room\nThe library\nSecond floor")
	v.see("Nepal Time")
	expectInOrder(t, v.all(".tl-list"), "Monday, March 9, 2099", "9:00", "9:30", "2:30", "3:30", "Tuesday, March 10, 2099", "11:00")
	v.eval(inWidget + `.querySelector('[aria-label^="Monday, March 9"] button').focus()`)
	v.shoot("widget-time-picker")
	v.press(keyTab + keyEnter)

	focus("input", "Your name")
	submit := inWidget + `.activeElement.form.requestSubmit()` // two presses of Enter so close together would be a double tap
	v.eval(submit)
	expectEqual(t, "the focus while a required field is empty", focused(), "guest")
	v.shoot("widget-form-page-1")
	v.press("Ann" + keyEnter)
	v.press("3" + keyTab + keyEnter) // Back
	expectEqual(t, "the first page again", focused()+" "+v.eval(inWidget+`.activeElement.value`), "guest Ann")
	v.eval(submit)
	v.shoot("widget-form-page-2")
	v.eval(submit)
	v.see("The library is yours on March 9, 2099 at 14:30, for 3.")
	v.see("Closed on Sundays")
	expectInOrder(t, v.all(".tl-reply"), "House rules", "The way there", "Anything else?", "Lantern Books Ltd", "Our shops", "Visit us.")
	v.shoot("widget-headers")
}

func TestTheWidgetJoinsAStreamedReply(t *testing.T) {
	t.Parallel()
	const answer = "We have three shops in the north of England. The largest is in Leeds, next to the station. It opens at nine."
	model := sim.NewOpenAI(t)
	model.Script(sim.Step{Text: answer}, sim.Step{Fault: sim.Stall})
	s := serve(t, speechFor(t, "a.yaml")+servedBy(model, "llm"),
		"a.yaml", "id: a\nkind: autonomous\npublic: true\nwelcome: Hello.\ngoal: Answer questions about our shops.")
	v := visitor{s.chromium()}
	v.open("/")
	v.see("Hello.")
	v.write("where are you")
	v.see("It opens at nine.")
	expectEqual(t, "the bubbles", v.all(".tl-bubble"), "Hello.\nwhere are you\n"+answer)
	v.write("and on Sundays")
	v.until("the agent to be typing", inWidget+`.querySelector(".typing").checkVisibility()`)
	v.shoot("widget-typing")
}

func TestASignedInVisitorsCallIsStoredUnderTheirIdentity(t *testing.T) {
	t.Parallel()
	const token, context = "the-token-0123456789", `{"caller": "ann@example.com"}`
	routes := http.NewServeMux()
	site := httptest.NewServer(routes)
	defer site.Close()
	s := serve(t, speechFor(t, "a.yaml"),
		"a.yaml", hoursAgent+fmt.Sprintf("public: true\naccess_token: %s\nallowed_origins: [%q]", token, site.URL))
	routes.HandleFunc("/{$}", func(w http.ResponseWriter, _ *http.Request) {
		expires, mac := time.Now().Add(time.Hour).Unix(), hmac.New(sha256.New, []byte(token))
		fmt.Fprintf(mac, "%d.%s", expires, context)
		fmt.Fprintf(w, `<!doctype html><title>Account</title><script src="http://%s/v1/widget.js" data-agent="hours" data-context='%s' data-expires="%d" data-signature="%x"></script>`,
			s.http, context, expires, mac.Sum(nil))
	})
	v := visitor{s.chromium(microphone(t, pause(time.Second)))}
	v.navigate(site.URL)
	v.click("Open chat")
	v.click("Call us")
	db, callers := s.stored(), map[string]string{}
	eventually(t, "the chat and the call", func() bool {
		for _, record := range must(db.Records.Latest(t.Context(), 10)) {
			callers[record.Channel] = record.Caller
		}
		return len(callers) == 2
	})
	expectEqual(t, "the callers", fmt.Sprint(callers), "map[rtc:ann@example.com web:ann@example.com]")
}

// The microphone's file does not wait for the gateway, and may be misheard, so it says one thing over and over until it is muted.
func TestTheDemoCallThroughTheWidget(t *testing.T) {
	s := serve(t, "")
	v := visitor{s.chromium(microphone(t, pause(5*time.Second), spoken(t, "what's my account balance"), pause(2*time.Second)))}
	v.open("/")
	v.see("Thanks for calling Harbour Bank")
	v.shoot("front")
	v.click("Call us")
	defer func() {
		if t.Failed() {
			t.Logf("the call's screen said:\n%s", v.all(".call p"))
		}
	}()
	v.see("account number")
	v.click("Mute")
	v.click("Keypad")
	v.eval(`[..."12345678"].forEach((key) => [...` + inWidget + `.querySelectorAll(".keypad button")].find((b) => b.textContent === key).click())`)
	v.see("Your balance is $1,240.50")
	expectInOrder(t, "\n"+v.all(".caption"), "\nYou", "Your balance is") // the caller's caption, whatever was heard
	v.shoot("widget-call")
	eventually(t, "the balance to be spoken", func() bool { return strings.Contains(s.transcript(), "$1,240.50") })
	v.click("Hang up")
	v.see("Call ended")
	s.expectCall("handled", "[balance]", "$1,240.50")
	v.click("Back to chat")
	v.write("what are your opening hours")
	v.see("nine to five")
}
