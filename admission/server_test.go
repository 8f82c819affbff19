package admission

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/grpc/test/bufconn"
)

const testStall = 500 * time.Millisecond

// serve returns a server on a network in memory, so that it can run in virtual time. It has a short stall time.
// The channel gets the error of each read or write that fails.
func serve(t *testing.T, http2 bool) (*httptest.Server, chan error) {
	failed := make(chan error, 1)
	mux := http.NewServeMux()
	mux.HandleFunc("/upload", func(w http.ResponseWriter, r *http.Request) {
		n, err := io.Copy(io.Discard, r.Body)
		if err != nil {
			failed <- err
			return
		}
		_, _ = r.Body.Read(make([]byte, 1)) // as a decoder may, after the end
		time.Sleep(2 * testStall)
		fmt.Fprint(w, n, r.Context().Err())
	})
	mux.HandleFunc("/events", func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, "one ")
		w.(http.Flusher).Flush()
		time.Sleep(2 * testStall)
		fmt.Fprint(w, "two")
	})
	mux.HandleFunc("/endless", func(w http.ResponseWriter, _ *http.Request) {
		for {
			if _, err := w.Write(make([]byte, 1<<20)); err != nil {
				failed <- err
				return
			}
		}
	})
	server := httptest.NewUnstartedServer(withDeadlines(mux, testStall))
	server.Config.WriteTimeout, server.EnableHTTP2 = testStall, http2
	network := bufconn.Listen(64 << 10)
	server.Listener.Close()
	server.Listener = network
	server.StartTLS()
	server.URL = "https://example.com" // a name on its certificate
	server.Client().Transport.(*http.Transport).DialContext = func(ctx context.Context, _, _ string) (net.Conn, error) { return network.DialContext(ctx) }
	t.Cleanup(server.Close)
	return server, failed
}

// trickle is a body that sends some bytes, so many times, with a pause before each.
func trickle(size, times int, pause time.Duration) io.Reader {
	reader, writer := io.Pipe()
	go func() {
		defer writer.Close()
		for range times {
			time.Sleep(pause)
			if _, err := writer.Write(make([]byte, size)); err != nil {
				return
			}
		}
	}()
	return reader
}

func answer(response *http.Response, err error) string {
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	return fmt.Sprint(response.StatusCode, " ", strings.TrimSpace(string(body)), " ", err)
}

func TestOnlyClientsThatStallAreCutOff(t *testing.T) {
	for _, http2 := range []bool{false, true} {
		t.Run(fmt.Sprint("http2=", http2), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) { testStalls(t, http2) })
		})
	}
}

func testStalls(t *testing.T, http2 bool) {
	server, failed := serve(t, http2)
	client := server.Client()
	if got := answer(client.Post(server.URL+"/upload", "", trickle(1000, 20, testStall/10))); got != "200 20000 <nil> <nil>" {
		t.Errorf("a slow upload got %s", got)
	}
	if got := answer(client.Get(server.URL + "/events")); got != "200 one two <nil>" {
		t.Errorf("a quiet stream got %s", got)
	}
	answer(client.Post(server.URL+"/upload", "", trickle(1, 100, testStall/10)))
	if len(failed) == 0 {
		t.Fatal("a body that came a byte at a time was waited for")
	}
	t.Log("the slow body ended with", <-failed)
	unread, err := client.Get(server.URL + "/endless")
	if err != nil {
		t.Fatal(err)
	}
	defer unread.Body.Close()
	select {
	case err := <-failed:
		t.Log("the unread answer ended with", err)
	case <-time.After(20 * time.Second):
		t.Error("a client that does not read was waited for")
	}
}

func TestABodyThatTheHandlerIgnoresIsNotWaitedFor(t *testing.T) {
	server := httptest.NewServer(withDeadlines(http.NotFoundHandler(), testStall))
	defer server.Close()
	conn := dial(t, server)
	fmt.Fprint(conn, "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\n{")
	if _, err := io.ReadAll(conn); err != nil {
		t.Error(err)
	}
}

func dial(t *testing.T, server *httptest.Server) net.Conn {
	conn, err := net.Dial("tcp", server.Listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(8 * time.Second))
	return conn
}

func TestHealthChecksPassTheLimit(t *testing.T) {
	connections := &Connections{Limit: 1}
	server := httptest.NewUnstartedServer(nil)
	server.Listener = connections.Guard(server.Listener)
	server.Config = NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "ok") }))
	server.Start()
	defer server.Close()
	var silent net.Conn
	for range 2 * overflowPlaces {
		silent = dial(t, server)
	}
	if got := answer(http.Get(server.URL + "/healthz")); got != "200 ok <nil>" {
		t.Errorf("the health check got %s", got)
	}
	if got := answer(http.Get(server.URL + "/v1/agents")); got != "503 too many connections <nil>" {
		t.Errorf("another request got %s", got)
	}
	if _, err := io.ReadAll(silent); err != nil || connections.Open() != 1 {
		t.Errorf("%d are open, and one past the limit got %v", connections.Open(), err)
	}
}
