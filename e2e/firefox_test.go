package e2e

import (
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"trunkline/internal/peers"
)

// firefoxPreferences allow a stand-in microphone and sound without a click, and stand in for a focused window and a mouse.
const firefoxPreferences = `
user_pref("media.navigator.streams.fake", true);
user_pref("media.navigator.permission.disabled", true);
user_pref("media.autoplay.default", 0);
user_pref("media.peerconnection.ice.obfuscate_host_addresses", false);
user_pref("focusmanager.testmode", true);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("ui.primaryPointerCapabilities", 6);
`

// playAsMicrophone is a script that makes pages hear a WAV file, since Firefox's stand-in microphone can only hum.
const playAsMicrophone = `() => navigator.mediaDevices && (navigator.mediaDevices.getUserMedia = async () => {
	const audio = new AudioContext(), microphone = audio.createMediaStreamDestination();
	const source = new AudioBufferSourceNode(audio, {loop: true, buffer: await audio.decodeAudioData(Uint8Array.fromBase64(%q).buffer)});
	source.connect(microphone);
	source.start();
	return microphone.stream;
})`

// bidi is a session of WebDriver BiDi (https://w3c.github.io/webdriver-bidi/). It subscribes to no events, so each message answers the last command.
type bidi struct {
	mu     sync.Mutex
	socket *websocket.Conn
}

// bidiResult has the fields that are read of any command's result.
type bidiResult struct {
	Context, UserContext string
	Data                 []byte
	Result               struct{ Value string }
	ExceptionDetails     *struct{ Text string }
}

func (b *bidi) command(method string, params object) (bidiResult, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	var answer struct {
		Error, Message string
		Result         json.RawMessage
	}
	err := errors.Join(b.socket.WriteJSON(object{"id": 1, "method": method, "params": params}),
		b.socket.SetReadDeadline(time.Now().Add(2*time.Minute)), b.socket.ReadJSON(&answer))
	var result bidiResult
	switch {
	case err != nil:
		return result, err
	case answer.Error != "":
		return result, fmt.Errorf("%s: %s: %s", method, answer.Error, answer.Message)
	}
	err = json.Unmarshal(answer.Result, &result)
	return result, err
}

// firefoxDriver drives a window of headless Firefox.
type firefoxDriver struct {
	session *bidi
	context string
}

// startProgram runs a program and its children until the test ends.
func startProgram(t testing.TB, environment []string, name string, arguments ...string) {
	t.Helper()
	if _, err := exec.LookPath(name); err != nil {
		t.Skip(name + " is not installed")
	}
	program := exec.Command(name, arguments...)
	program.Env, program.SysProcAttr = environment, &syscall.SysProcAttr{Setpgid: true}
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = syscall.Kill(-program.Process.Pid, syscall.SIGKILL)
		_ = program.Wait()
	})
}

func startFirefox(t testing.TB, microphone recording) driver {
	t.Helper()
	profile, address := must(os.MkdirTemp("", "firefox")), peers.FreeAddress(t) // t.TempDir may be too long for a socket's path
	t.Cleanup(func() { os.RemoveAll(profile) })
	write(t, profile, "user.js", firefoxPreferences)
	// With no sound card, Firefox's audio clock never starts.
	speaker := filepath.Join(profile, "speaker")
	environment := append(os.Environ(), "HOME="+profile, "XDG_RUNTIME_DIR="+profile, "PULSE_SERVER=unix:"+speaker)
	startProgram(t, environment, "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
		"--load=module-null-sink norewinds=1", "--load=module-native-protocol-unix auth-anonymous=1 socket="+speaker)
	_, port, _ := strings.Cut(address, ":")
	startProgram(t, environment, "firefox-esr", "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", port)
	session := new(bidi)
	eventually(t, "Firefox to listen", func() bool {
		var err error
		session.socket, _, err = websocket.DefaultDialer.Dial("ws://"+address+"/session", nil) //nolint:bodyclose // the library says not to
		return err == nil
	})
	must(session.command("session.new", object{"capabilities": object{}}))
	if microphone != "" {
		sound := base64.StdEncoding.EncodeToString(must(os.ReadFile(string(microphone))))
		must(session.command("script.addPreloadScript", object{"functionDeclaration": fmt.Sprintf(playAsMicrophone, sound)}))
	}
	return firefoxDriver{session, must(session.command("browsingContext.create", object{"type": "tab"})).Context}
}

// run gives the window a command that has no result.
func (f firefoxDriver) run(method string, params object) error {
	params["context"] = f.context
	_, err := f.session.command(method, params)
	return err
}

func (f firefoxDriver) navigate(url string) error {
	return f.run("browsingContext.navigate", object{"url": url, "wait": "complete"})
}

func (f firefoxDriver) evaluate(expression string) (string, error) {
	got, err := f.session.command("script.evaluate", object{"expression": expression, "target": object{"context": f.context}, "awaitPromise": true})
	if got.ExceptionDetails != nil {
		return "", errors.New(got.ExceptionDetails.Text)
	}
	return got.Result.Value, err
}

func (f firefoxDriver) press(keys string) error {
	var actions []object
	for _, key := range strings.NewReplacer(keyTab, "\ue004", keyEnter, "\ue006", keyEscape, "\ue00c").Replace(keys) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return f.run("input.performActions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}})
}

func (f firefoxDriver) resize(width, height int64) error {
	return f.run("browsingContext.setViewport", object{"viewport": object{"width": width, "height": height}})
}

func (f firefoxDriver) screenshot() ([]byte, error) {
	got, err := f.session.command("browsingContext.captureScreenshot", object{"context": f.context})
	return got.Data, err
}

func (f firefoxDriver) newWindow(testing.TB) driver {
	user := must(f.session.command("browser.createUserContext", object{})).UserContext
	return firefoxDriver{f.session, must(f.session.command("browsingContext.create", object{"type": "window", "userContext": user})).Context}
}
