package e2e

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"trunkline/config"
	"trunkline/store"
	"trunkline/store/storetest"
)

const sharedKey = "encryption_key: 5f0e2b1c9a7d4e6f8a3b5c7d9e1f2a4b6c8d0e1f3a5b7c9d2e4f6a8b0c1d3e5f\n"

// stored opens the deployment's database, whichever it is.
func (s *server) stored() *store.Store {
	db := must(store.Open(s.t.Context(), must(config.Load(s.file())).Location(), slog.New(slog.DiscardHandler)))
	s.t.Cleanup(func() { db.Close() })
	return db
}

func (s *server) file() string { return filepath.Join(s.dir, "trunkline.yaml") }

func (s *server) kill() {
	s.signal(syscall.SIGKILL)
	<-s.exited
}

// awaitReasons waits until the stored conversations have ended for just these reasons.
func (s *server) awaitReasons(want map[string]int) {
	s.t.Helper()
	db, got := s.stored(), map[string]int{}
	defer func() { s.t.Log("reasons:", got) }()
	eventually(s.t, fmt.Sprint("the reasons ", want), func() bool {
		clear(got)
		for _, c := range must(db.Records.Latest(s.t.Context(), 100_000)) {
			got[c.Reason]++
		}
		return maps.Equal(got, want)
	})
}

// inbox takes webhooks.
type inbox struct {
	settings string
	mu       sync.Mutex
	seen     map[string]bool // by id, since a webhook may come twice
	events   map[string]int  // by type and outcome
}

func newInbox(t *testing.T) *inbox {
	in := &inbox{seen: map[string]bool{}, events: map[string]int{}}
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var event struct {
			Type string
			Data struct{ Conversation, Outcome string }
		}
		if json.NewDecoder(r.Body).Decode(&event) != nil || event.Data.Conversation == "" || r.Header.Get("Webhook-Signature") == "" {
			t.Errorf("a bad webhook: %+v", event)
		}
		in.mu.Lock()
		defer in.mu.Unlock()
		if id := r.Header.Get("Webhook-Id"); !in.seen[id] {
			in.seen[id] = true
			in.events[strings.TrimSpace(event.Type+" "+event.Data.Outcome)]++
		}
	}))
	t.Cleanup(server.Close)
	in.settings = fmt.Sprintf("webhooks: [{url: %q, secret: whsec_%s}]\n", server.URL, strings.Repeat("abcd", 8))
	return in
}

func (in *inbox) await(t *testing.T, want map[string]int) {
	t.Helper()
	eventually(t, fmt.Sprint("the webhooks ", want), func() bool {
		in.mu.Lock()
		defer in.mu.Unlock()
		return maps.Equal(in.events, want)
	})
}

func TestCallsGoOnWhileTheDatabaseIsDown(t *testing.T) {
	t.Parallel()
	postgres, in, callers := storetest.StartPostgres(t), newInbox(t), newCrowd(t)
	s := serve(t, simulated(t)+in.settings+"database: "+postgres.URL)
	before := callers.connect(s.uri("radio"))
	postgres.Stop()
	_ = callers.connect(s.uri("radio")).end()
	eventually(t, "the alert", func() bool { return s.metric("trunkline_database_failing") == 1 })
	if status, _ := s.get("/readyz"); status != 200 || !before.hears(patience) {
		t.Errorf("readyz gives %d, or the first call is silent", status)
	}
	postgres.Start()
	s.awaitReasons(map[string]int{"": 1, "caller_left": 1})
	in.await(t, map[string]int{"started": 2, "ended abandoned": 1})

	// Even a restart in the outage loses nothing.
	eventually(t, "the deliveries to be noted", func() bool {
		return s.metric(`trunkline_webhooks_total{result="delivered"}`) >= 3 && s.metric("trunkline_records_waiting") == 0
	})
	postgres.Stop()
	_ = before.end()
	s.stop()
	postgres.Start()
	s.start()
	s.awaitReasons(map[string]int{"caller_left": 2})
	in.await(t, map[string]int{"started": 2, "ended abandoned": 2})
}

func TestCallsGoOnWhileNothingCanBeWritten(t *testing.T) {
	t.Parallel()
	s, callers := serve(t, simulated(t)+"recording: {enabled: true, prompt: Hello.}"), newCrowd(t)
	limitFiles := func(bytes uint64) {
		if err := unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}, nil); err != nil {
			t.Fatal(err)
		}
	}
	limitFiles(0)
	if call := callers.connect(s.uri("radio")); !call.hears(patience) || call.end() != nil {
		t.Error("the call failed")
	}
	s.awaitLog("records are held in memory")
	limitFiles(unix.RLIM_INFINITY)
	s.awaitReasons(map[string]int{"caller_left": 1})
}

func TestAKilledGatewaysCallsAreClosedAsErrored(t *testing.T) {
	t.Parallel()
	in := newInbox(t)
	s := serve(t, simulated(t)+in.settings)
	newCrowd(t).connect(s.uri("radio"))
	eventually(t, "the delivery to be noted", func() bool {
		return s.metric(`trunkline_webhooks_total{result="delivered"}`) >= 1 && s.metric("trunkline_records_waiting") == 0
	})
	s.kill()
	s.start()
	s.awaitReasons(map[string]int{"node_lost": 1})
	in.await(t, map[string]int{"started": 1, "ended errored": 1})
}

func TestADrainLetsCallsFinishUpToItsDeadline(t *testing.T) {
	t.Parallel()
	settings, callers := simulated(t), newCrowd(t)
	s := serve(t, settings)
	call := callers.connect(s.uri("radio"))
	s.signal(syscall.SIGTERM)
	eventually(t, "not ready", func() bool { status, _ := s.get("/readyz"); return status == 503 })
	late := callers.dial(s.uri("radio"))
	if <-late.done; !late.refused() || !call.hears(patience) {
		t.Errorf("a new call got %v, or the old one is silent", late.err)
	}
	_ = call.end()
	if <-s.exited; call.dropped || !s.cmd.ProcessState.Success() {
		t.Errorf("the gateway ended with %v", s.cmd.ProcessState)
	}

	s.configure(settings + "drain: 200ms")
	s.start()
	call = callers.connect(s.uri("radio"))
	s.stop()
	<-call.done
	s.awaitReasons(map[string]int{"caller_left": 1, "shutdown": 1})
}

func TestAReloadTakesAGoodFileAndKeepsTheOldOneOtherwise(t *testing.T) {
	t.Parallel()
	settings, callers := simulated(t), newCrowd(t)
	s := serve(t, settings)
	first := callers.connect(s.uri("radio"))
	s.configure(settings + "routes: [{number: '+15550100', agent: radio}]")
	s.signal(syscall.SIGHUP)
	s.awaitLog("msg=reloaded")
	s.configure(settings + "routes: [{number: '+15550100', agent: nobody}]")
	s.signal(syscall.SIGHUP)
	s.awaitLog("not reloaded")
	callers.connect(s.uri("+15550100"))
	if !first.hears(patience) {
		t.Error("the first call is silent")
	}
}

func TestABackupWhileServingRestoresElsewhereAndMovesToPostgreSQL(t *testing.T) {
	t.Parallel()
	settings, callers := simulated(t)+"recording: {enabled: true, prompt: Hello.}\n", newCrowd(t)
	s := serve(t, settings)
	s.signIn("administrator")
	recorded := callers.connect(s.uri("radio"))
	eventually(t, "the notice to end and the recording to start", func() bool {
		record, _ := s.latest()
		return s.db.Recordings.Has(record)
	})
	_ = recorded.end()
	record, _ := s.ended()
	eventually(t, "the trace", func() bool { return must(s.db.Traces.Get(t.Context(), record.ID)) != "" })
	callers.connect(s.uri("radio"))
	s.awaitReasons(map[string]int{"": 1, "caller_left": 1})
	backup := filepath.Join(t.TempDir(), "backup.zip")
	run(t, "", "backup", backup, "--config", s.file())
	if _, stderr, _ := try(t, "", "restore", backup, "--replace", "--config", s.file()); !strings.Contains(stderr, "stop it first") {
		t.Errorf("a restore under a running gateway: %q", stderr)
	}

	other := &server{t: t, dir: t.TempDir()}
	other.configure(settings)
	run(t, "", "restore", backup, "--config", other.file())
	other.configure(settings + "database: " + storetest.StartPostgres(t).URL)
	run(t, "", "move", "--config", other.file())
	other.start()
	other.awaitReasons(map[string]int{"node_lost": 1, "caller_left": 1})
	other.stranger().do("POST", "/v1/session", map[string]any{"email": "administrator@example.com", "password": testPassword})
	db := other.stored()
	must(db.Recordings.Open(record)).Close()
	expectInOrder(t, must(db.Traces.Get(t.Context(), record.ID)), "received from", "INVITE sip:radio@", "m=audio", "sent to", "200 OK", "ACK ", "BYE ", "200 OK")
}

func TestANewerDatabaseIsLeftAsItIs(t *testing.T) {
	t.Parallel()
	s := serve(t, simulated(t))
	s.stop()
	path := filepath.Join(s.dir, "data", store.FileName)
	storetest.AgeForward(t, path)
	before := string(must(os.ReadFile(path)))
	if _, stderr, err := try(t, "", "serve", "--config", s.file()); err == nil || !strings.Contains(stderr, "newer Trunkline") {
		t.Errorf("got %v, %s", err, stderr)
	}
	if string(must(os.ReadFile(path))) != before {
		t.Error("the database has changed")
	}
}
