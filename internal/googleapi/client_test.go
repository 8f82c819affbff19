package googleapi

import (
	"context"
	"io"
	"net"
	"runtime"
	"testing"
	"time"

	"google.golang.org/api/option"
)

func TestARetiredClientClosesItsConnections(t *testing.T) {
	server, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer server.Close()
	lazy := NewLazy(Access{URL: "http://" + server.Addr().String()}, func(context.Context, ...option.ClientOption) (*int, error) { return new(int), nil })
	if _, err := lazy.Client(t.Context()); err != nil {
		t.Fatal(err)
	}
	conn, err := server.Accept()
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	_, _ = conn.Write([]byte("\x00\x00\x00\x04\x00\x00\x00\x00\x00")) // HTTP/2's empty SETTINGS, without which gRPC would give up by itself
	runtime.KeepAlive(lazy)

	closed := make(chan struct{})
	go func() { _, _ = io.Copy(io.Discard, conn); close(closed) }()
	for range 1200 {
		runtime.GC()
		select {
		case <-closed:
			return
		case <-time.After(50 * time.Millisecond):
		}
	}
	t.Error("the connection is still open")
}
