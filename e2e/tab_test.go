package e2e

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// driver is what a tab needs of one window of a browser.
type driver interface {
	navigate(url string) error
	// evaluate returns the value of a promise of a string.
	evaluate(expression string) (string, error)
	press(keys string) error
	resize(width, height int64) error
	screenshot() ([]byte, error)
	// newWindow opens one that shares no cookies or storage with this.
	newWindow(t testing.TB) driver
}

// Keys for tab.press.
const keyTab, keyEnter, keyEscape = "\t", "\r", "\x1b"

// recording is the path of a WAV file that a browser's microphone hears, over and over.
type recording string

// tab is a page in a headless browser. Its methods wait for what they need, and fail the test with the page's text.
type tab struct {
	t      testing.TB
	driver driver
	server *server
}

// chromium starts a browser with a stand-in microphone. TRUNKLINE_BROWSER=firefox puts Firefox in its place.
func (s *server) chromium(microphone ...recording) *tab {
	s.t.Helper()
	start := startChromium
	if os.Getenv("TRUNKLINE_BROWSER") == "firefox" {
		start = startFirefox
	}
	return s.tabOf(start(s.t, append(microphone, "")[0]))
}

func (s *server) tabOf(window driver) *tab {
	b := &tab{t: s.t, driver: window, server: s}
	b.check(window.resize(1440, 900))
	return b
}

// window opens another in the same browser, which is quicker than starting one.
func (b *tab) window() *tab { return b.server.tabOf(b.driver.newWindow(b.t)) }

// browse opens a page of the studio, such as "users", as this user in a browser of their own.
func (u *user) browse(page string, microphone ...recording) *tab {
	u.t.Helper()
	b := u.server.chromium(microphone...)
	b.open("/studio/#/" + page)
	b.fill("Email", u.email)
	b.fill("Password", testPassword)
	b.click("Sign in")
	b.until("the studio", `document.querySelector(".shell")`)
	return b
}

func (b *tab) check(err error) {
	b.t.Helper()
	if err != nil {
		b.t.Fatal(err)
	}
}

// navigate loads an address afresh.
func (b *tab) navigate(url string) {
	b.t.Helper()
	b.check(b.driver.navigate("about:blank"))
	b.check(b.driver.navigate(url))
}

// open loads a path of the gateway.
func (b *tab) open(path string) {
	b.t.Helper()
	b.navigate("http://" + b.server.http + path)
}

func (b *tab) reload() {
	b.t.Helper()
	b.navigate(b.eval(`location.href`))
}

// press types on the keyboard.
func (b *tab) press(keys string) {
	b.t.Helper()
	b.check(b.driver.press(keys))
}

// pick gives files to the file input that an expression finds.
func (b *tab) pick(input string, paths ...string) {
	b.t.Helper()
	b.until("a file input", input)
	b.eval(`window.picked = new DataTransfer()`)
	for _, path := range paths {
		content := base64.StdEncoding.EncodeToString(must(os.ReadFile(path)))
		b.eval(fmt.Sprintf(`picked.items.add(new File([Uint8Array.from(atob(%q), (c) => c.charCodeAt())], %s))`, content, quoted(filepath.Base(path))))
	}
	b.eval(`Object.assign(` + input + `, {files: picked.files}).dispatchEvent(new Event("change", {bubbles: true}))`)
}

// visit goes to another page of the studio.
func (b *tab) visit(page string) { b.eval(`location.hash = ` + quoted("#/"+page)) }

// eval returns the value of an expression, which may be a promise, as text.
func (b *tab) eval(expression string) string {
	b.t.Helper()
	got, err := b.driver.evaluate(`(async () => String(await (` + expression + `) ?? ""))()`)
	if err != nil {
		b.t.Fatalf("%.200s: %v", expression, err)
	}
	return got
}

// until waits for an expression to be truthy.
func (b *tab) until(what, expression string) {
	b.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(50 * time.Millisecond) {
		// An error is no failure yet, since the page may be between two documents.
		holds, err := b.driver.evaluate(`String(Boolean(` + expression + `))`)
		if holds == "true" {
			return
		}
		if time.Now().After(deadline) {
			b.shoot("failed")
			b.t.Fatalf("waited in vain for %s (%v); the page says:\n%s", what, err, b.eval(`document.body.innerText`))
		}
	}
}

// see waits until the page shows a text.
func (b *tab) see(text string) {
	b.t.Helper()
	b.until(quoted(text), `document.body.innerText.includes(`+quoted(text)+`)`)
}

// named is an expression for the first usable element that has a name, in the topmost dialog if one is open.
func named(selector, name string) string {
	return fmt.Sprintf(`[...([...document.querySelectorAll("dialog[open]")].at(-1) ?? document).querySelectorAll(%q)].find((e) =>
		e.checkVisibility() && !e.matches(":disabled") && [e.ariaLabel, e.innerText, e.labels?.[0]?.innerText].some((text) => text?.trim().split(/[\n\t]/)[0] === %s))`,
		selector, quoted(name))
}

// click presses the button, link, switch or table row whose label or first line is name.
func (b *tab) click(name string) {
	b.t.Helper()
	b.until("something to click called "+name, `((e) => (e?.click(), e))(`+named("button, a, summary, tr[tabindex], input[type=checkbox], input[type=radio]", name)+`)`)
}

// fill sets the field that has a label.
func (b *tab) fill(label, value string) {
	b.t.Helper()
	b.until("a field called "+label, `((e) => e && (e.focus(), e.value = `+quoted(value)+`,
		["input", "change"].map((type) => e.dispatchEvent(new Event(type, {bubbles: true})))))(`+named("input, textarea, select", label)+`)`)
}

// shoot saves the page as NAME.png and, at a phone's width, as NAME-narrow.png,
// in the folder that TRUNKLINE_SCREENSHOTS names. Without that it does nothing.
func (b *tab) shoot(name string) {
	b.t.Helper()
	dir := os.Getenv("TRUNKLINE_SCREENSHOTS")
	if dir == "" {
		return
	}
	save := func(file string) {
		b.eval(`new Promise((done) => setTimeout(done, 200))`)
		write(b.t, dir, filepath.Base(file), string(must(b.driver.screenshot())))
	}
	save(name + ".png")
	b.check(b.driver.resize(390, 900))
	save(name + "-narrow.png")
	b.check(b.driver.resize(1440, 900))
}

func quoted(text string) string { return string(must(json.Marshal(text))) }
