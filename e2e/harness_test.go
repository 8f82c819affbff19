// Package e2e runs the built program as its users do.
package e2e

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"trunkline/internal/models/modelstest"
	"trunkline/store"
)

// program builds trunkline once, into the checkout's cache, where an unchanged program is not linked again.
// With -race in GOFLAGS it has the race detector too.
var program = sync.OnceValues(func() (string, error) {
	path, err := filepath.Abs("../.cache/e2e/trunkline")
	if err != nil {
		return "", err
	}
	if out, err := exec.Command("go", "build", "-o", path, "../cmd/trunkline").CombinedOutput(); err != nil {
		return "", fmt.Errorf("build: %w\n%s", err, out)
	}
	return path, nil
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// example returns the full path of a file under examples.
func example(name string) string { return must(filepath.Abs(filepath.Join("../examples", name))) }

// write puts a file into dir, and returns its path.
func write(t testing.TB, dir, name, content string) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}

// command returns the program with arguments. It is killed when the test ends.
func command(t testing.TB, args ...string) *exec.Cmd {
	if len(args) > 0 && slices.Contains([]string{"call", "say", "transcribe"}, args[0]) && !slices.Contains(args, "--config") {
		args = append(args, "--config", write(t, t.TempDir(), "trunkline.yaml", withSteadySpeech(t, "")))
	}
	cmd := exec.CommandContext(t.Context(), must(program()), args...)
	cmd.Env = append(os.Environ(), "TRUNKLINE_RUNTIME="+modelstest.Runtime(t))
	cmd.Dir = t.TempDir()
	return cmd
}

// try runs the program to its end, and returns its standard output and error.
func try(t testing.TB, stdin string, args ...string) (stdout, stderr string, err error) {
	var out, problems bytes.Buffer
	cmd := command(t, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &out, &problems
	err = cmd.Run()
	return out.String(), problems.String(), err
}

// run is try for a command that must succeed.
func run(t testing.TB, stdin string, args ...string) string {
	t.Helper()
	stdout, stderr, err := try(t, stdin, args...)
	if err != nil {
		t.Fatalf("trunkline %s: %v\n%s%s", args[0], err, stdout, stderr)
	}
	return stdout
}

// heavy marks a test of load, or another that takes much processor time, which -short leaves out.
func heavy(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes much processor time")
	}
}

// eventually waits for a condition. The limit is generous, because tests share the machine.
func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(3 * time.Minute); !holds(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// expectInOrder checks that text holds each part, in any letter case, one after another.
func expectInOrder(t testing.TB, text string, parts ...string) {
	t.Helper()
	rest := strings.ToLower(text)
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, strings.ToLower(part)); !found {
			t.Fatalf("%q is missing, or out of order, in:\n%s", part, text)
		}
	}
}

// output is what a process has printed so far.
type output struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.Write(p)
}

func (o *output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.text.String()
}

// server is a running `trunkline serve`.
type server struct {
	t         testing.TB
	dir       string   // holds trunkline.yaml and the data folder
	sip, http string   // host and port
	env       []string // added to the environment at each start
	cmd       *exec.Cmd
	output    *output
	db        *store.Store
	exited    chan struct{}
	admin     *user
	seen      string // the id that ended last returned
}

// serve starts a gateway. settings is its deployment file, to which free ports
// are added unless it has an http or a sip block. files are more names and contents for its folder.
func serve(t testing.TB, settings string, files ...string) *server {
	t.Helper()
	s := &server{t: t, dir: t.TempDir()}
	for i := 0; i < len(files); i += 2 {
		write(t, s.dir, files[i], files[i+1])
	}
	s.configure(settings)
	s.start()
	return s
}

func (s *server) configure(settings string) {
	for _, block := range []string{"http", "sip"} {
		if !strings.Contains("\n"+settings, "\n"+block+":") {
			settings += "\n" + block + `: {listen: "127.0.0.1:0"}`
		}
	}
	write(s.t, s.dir, "trunkline.yaml", withSteadySpeech(s.t, settings))
	if strings.Contains(settings, "tts:") {
		s.share("cache/agents")
	} else {
		s.share("cache")
	}
}

// share spares each gateway the training, and the synthesis of prompts, that another has done.
func (s *server) share(cache string) {
	shared, own := must(filepath.Abs("../.cache/e2e/"+cache)), filepath.Join(s.dir, "data", cache)
	err := errors.Join(os.MkdirAll(shared, 0o700), os.MkdirAll(filepath.Dir(own), 0o700), os.Symlink(shared, own))
	if err != nil && !errors.Is(err, os.ErrExist) {
		s.t.Fatal(err)
	}
}

var addresses = regexp.MustCompile(`(?s)sip:[^@\s]+@(\S+).*ws://([^/]+)/`)

// start runs the gateway, again if it has been stopped, and returns once it is ready.
func (s *server) start() {
	s.t.Helper()
	s.cmd = command(s.t, "serve", "--config", filepath.Join(s.dir, "trunkline.yaml"))
	s.cmd.Env = append(s.cmd.Env, s.env...)
	s.launch()
}

func (s *server) launch() {
	s.t.Helper()
	s.admin = nil
	cmd, printed, exited := s.cmd, &output{}, make(chan struct{})
	s.output, s.exited, cmd.Stdout, cmd.Stderr = printed, exited, printed, printed
	if err := cmd.Start(); err != nil {
		s.t.Fatal(err)
	}
	go func() {
		defer close(exited)
		_ = cmd.Wait()
	}()
	s.t.Cleanup(func() {
		<-exited
		if strings.Contains(printed.String(), "WARNING: DATA RACE") {
			s.t.Error("the race detector found a race in the gateway")
		}
		if s.t.Failed() {
			s.t.Logf("the gateway printed:\n%s", printed)
		}
	})
	eventually(s.t, "the gateway to start", func() bool {
		select {
		case <-exited:
			s.t.Fatal("the gateway did not start")
		default:
		}
		found := addresses.FindStringSubmatch(printed.String())
		if found != nil {
			s.sip, s.http = found[1], found[2]
		}
		return found != nil
	})
}

func (s *server) signal(signal syscall.Signal) {
	if err := s.cmd.Process.Signal(signal); err != nil {
		s.t.Fatal(err)
	}
}

// stop drains the gateway and waits for it to exit cleanly.
func (s *server) stop() {
	s.t.Helper()
	s.signal(syscall.SIGTERM)
	if <-s.exited; !s.cmd.ProcessState.Success() {
		s.t.Fatalf("the gateway ended with %v", s.cmd.ProcessState)
	}
}

func (s *server) uri(agent string) string { return "sip:" + agent + "@" + s.sip }

// ended waits until the newest conversation has ended, and returns its record and its transcript.
// Records are written in the background, so it also waits for one that it has not returned before.
func (s *server) ended() (record store.Conversation, transcript string) {
	s.t.Helper()
	eventually(s.t, "the conversation to end", func() bool {
		record, transcript = s.latest()
		return !record.Ended.IsZero() && record.ID != s.seen
	})
	s.seen = record.ID
	return record, transcript
}

// transcript returns the newest conversation's turns so far, one a line.
func (s *server) transcript() string {
	_, transcript := s.latest()
	return transcript
}

func (s *server) latest() (store.Conversation, string) {
	ctx := context.Background()
	if s.db == nil {
		s.db = must(store.OpenSQLite(ctx, filepath.Join(s.dir, "data"), slog.New(slog.DiscardHandler)))
		s.t.Cleanup(func() { s.db.Close() })
	}
	latest := must(s.db.Records.Latest(ctx, 1))
	if len(latest) == 0 {
		return store.Conversation{}, ""
	}
	var transcript strings.Builder
	for _, turn := range must(s.db.Records.Turns(ctx, latest[0].ID)) {
		fmt.Fprintf(&transcript, "%s: %s [%s] > %s", turn.Kind, turn.Heard, turn.Intent, turn.Said)
		if turn.Interrupted {
			transcript.WriteString(" (interrupted)")
		}
		transcript.WriteString("\n")
	}
	return latest[0], transcript.String()
}
