package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// tab is a page in headless Chromium. Its methods wait for what they need, and fail the test with the page's text.
type tab struct {
	t      testing.TB
	ctx    context.Context // for chromedp
	server *server
}

// chromium starts a browser with a stand-in microphone. Flags are further switches, with their values.
func (s *server) chromium(flags ...chromedp.ExecAllocatorOption) *tab {
	s.t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		s.t.Skip("chromium is not installed")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WindowSize(1440, 900),
		chromedp.WSURLReadTimeout(2*time.Minute), chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("autoplay-policy", "no-user-gesture-required"))
	for _, flag := range []string{"use-fake-ui-for-media-stream", "use-fake-device-for-media-stream", "allow-loopback-in-peer-connection", "disable-component-update"} {
		options = append(options, chromedp.Flag(flag, true))
	}
	ctx, stopBrowser := chromedp.NewExecAllocator(context.Background(), append(options, flags...)...)
	ctx, closeTab := chromedp.NewContext(ctx)
	s.t.Cleanup(func() { _ = chromedp.Cancel(ctx); closeTab(); stopBrowser() })
	b := &tab{t: s.t, ctx: ctx, server: s}
	b.do(chromedp.EmulateViewport(1440, 900))
	return b
}

// browse opens a page of the studio, such as "users", as this user in a browser of their own.
func (u *user) browse(page string, flags ...chromedp.ExecAllocatorOption) *tab {
	u.t.Helper()
	b := u.server.chromium(flags...)
	b.open("/studio/#/" + page)
	b.fill("Email", u.email)
	b.fill("Password", testPassword)
	b.click("Sign in")
	b.until("the studio", `document.querySelector(".shell")`)
	return b
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// open loads a path of the gateway.
func (b *tab) open(path string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate("http://"+b.server.http+path))
}

// visit goes to another page of the studio.
func (b *tab) visit(page string) { b.eval(`location.hash = ` + quoted("#/"+page)) }

// eval returns the value of an expression, which may be a promise, as text.
func (b *tab) eval(expression string) string {
	b.t.Helper()
	got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](`(async () => String(await (`+expression+`) ?? ""))()`, chromedp.EvalAwaitPromise))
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
		holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`Boolean(`+expression+`)`))
		if holds {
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
		write(b.t, dir, filepath.Base(file), string(must(chromedp.Run(b.ctx, chromedp.CaptureScreenshot()))))
	}
	save(name + ".png")
	b.do(chromedp.EmulateViewport(390, 900))
	save(name + "-narrow.png")
	b.do(chromedp.EmulateViewport(1440, 900))
}

func quoted(text string) string { return string(must(json.Marshal(text))) }
