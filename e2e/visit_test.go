package e2e

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

const lumi = `
id: lumi
display_name: Lumi
avatar: "data:image/gif;base64,R0lGODlhAQABAIAAAP+ZAAAAACwAAAAAAQABAAACAkQBADs="
public: true
access_token: the-token-0123456789
allowed_origins: ["*"]
understanding: {engine: lexical}
languages: [en-US, es]
welcome: [{text: Hello., choices: [{title: Hours, payload: hours}]}, {language: es, text: Hola.}]
intents:
  hours: {utterances: [when are you open], response: At nine.}
  person: {utterances: [can I talk to a person], exit: handover}
`

// cutSocket makes the page's next frame the last of its socket, and loses the answer. With false the frame is lost too.
const cutSocket = `((delivered, send = WebSocket.prototype.send) => WebSocket.prototype.send = function (frame) {
	if (frame.includes("typing")) return;
	WebSocket.prototype.send = send;
	this.onmessage = null;
	if (delivered) this.send(frame);
	this.close(4000);
})`

func TestAVisitorsMishapsAndFiles(t *testing.T) {
	t.Parallel()
	s := serve(t, simulatedSpeech(t)+"agents: [lumi.yaml]\n"+withQueue, "lumi.yaml", lumi+"channels: [web]\nsurvey: true")
	desk := s.sit(t, "Maya:supervisor+transcripts")
	v, db := visitor{desk.window()}, s.stored()
	v.open("/")
	v.see("Hello.")
	v.see("Lumi")
	v.until("the avatar", inWidget+`.querySelector(".avatar").naturalWidth`)
	v.shoot("front-preview")

	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		const context = `{"caller": "ann@example.com"}`
		expired, mac := time.Now().Add(-time.Minute).Unix(), hmac.New(sha256.New, []byte("the-token-0123456789"))
		fmt.Fprintf(mac, "%d.%s", expired, context)
		fmt.Fprintf(w, `<!doctype html><html lang="en"><title>Account</title><script src="http://%s/v1/widget.js" data-agent="lumi"
			data-context='%s' data-expires="%d" data-signature="%x"></script>`, s.http, context, expired, mac.Sum(nil))
	}))
	defer site.Close()
	v.navigate(site.URL)
	v.click("Open chat")
	v.until("a double tap", `((e) => (e?.click(), e?.click(), e))(`+v.find("button", "Hours")+`)`)
	v.see("At nine.")
	records := must(db.Records.Latest(t.Context(), 10))
	if len(records) != 1 || records[0].Caller != "" {
		t.Fatalf("the front page and an expired signature left %+v", records)
	}
	id := records[0].ID

	v.eval(cutSocket + `(false)`)
	v.click("Helpful")
	eventually(t, "the vote", func() bool {
		turns := must(db.Records.Turns(t.Context(), id))
		return len(turns) > 1 && turns[1].Vote == 1
	})
	v.eval(cutSocket + `(true)`)
	v.write("can I talk to a person")
	desk.click("Accept")
	v.see("Maya")
	v.until("nothing to be on its way", `!`+inWidget+`.querySelector(".pending, .failed")`)
	expectEqual(t, "the visitor's messages", v.all(".mine .tl-bubble"), "Hours\ncan I talk to a person")

	var picture bytes.Buffer
	v.check(png.Encode(&picture, image.NewGray(image.Rect(0, 0, 320, 180))))
	dir := t.TempDir()
	v.pick(inWidget+`.querySelector("[type=file]")`, write(t, dir, "torn cover.png", picture.String()), write(t, dir, "page.png", "<html><p>Hello"))
	v.see("Not sent · Send a picture")
	desk.until("the picture", `document.querySelector(".attachment img")?.naturalWidth === 320`)
	desk.choose(write(t, dir, "label.pdf", "%PDF-1.7\n"))
	v.see("label.pdf")
	v.shoot("widget-files")
	desk.shoot("desk-files")
	v.reload()
	v.until("the picture", inWidget+`?.querySelector(".file canvas")?.width === 320`)
	expectEqual(t, "the files after a reload", v.all(".file bdi"), "torn cover.png\nlabel.pdf")
	expectEqual(t, "how a file is served", desk.eval(`fetch(document.querySelector(".attachment").href).then(({headers}) =>
		["content-type", "content-disposition", "x-content-type-options"].map((name) => headers.get(name)))`), `image/png,attachment; filename="torn cover.png",nosniff`)
	if n := strings.Count(desk.eval(`document.querySelector(".desk-lines").innerText`), "can I talk to a person"); n != 1 {
		t.Errorf("the desk has the message %d times", n)
	}

	file := desk.eval(`document.querySelector(".attachment").pathname`)
	s.signIn("Noor:operator+transcripts").refused("GET", file, nil, http.StatusConflict, "not yours")

	desk.click("End chat")
	desk.see("End this chat?")
	desk.click("End chat")
	v.click("4")
	v.see("Thank you for your rating")
	eventually(t, "Maya's rating", func() bool {
		record := must(db.Records.Latest(t.Context(), 1))[0]
		return record.Rating == 4 && strings.HasPrefix(record.Operator, "Maya")
	})

	desk.visit("conversations/" + id)
	desk.until("the stored picture", `document.querySelector(".turn .attachment img")?.naturalWidth === 320`)
	desk.shoot("conversation-files")
}

func TestAChatAndACallInFirefox(t *testing.T) {
	t.Parallel()
	s := serve(t, speechFor(t, "lumi.yaml"), "lumi.yaml", lumi+"listen: {no_input: {after: 50s}}")
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><html lang="es"><title>Tienda</title><script src="http://%s/v1/widget.js" data-agent="lumi"></script>`, s.http)
	}))
	defer site.Close()
	v := visitor{s.tabOf(startFirefox(t, ""))}
	v.open("/?agent=lumi")
	v.write("when are you open")
	v.see("At nine.")

	v.navigate(site.URL)
	v.click("Abrir el chat")
	v.click("Llámenos")
	v.until("a welcome in the page's language", inWidget+`.querySelector(".caption")?.textContent.includes("Hola.")`)
	v.press(keyEscape)
	v.until("the call's clock on the launcher", `/\d:(?!00)\d\d/.test(`+inWidget+`.querySelector(".launcher").innerText)`)
	v.shoot("widget-minimised-call")
}
