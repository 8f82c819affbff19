package nonblock

import (
	"errors"
	"net"
	"syscall"
	"testing"

	"golang.org/x/net/nettest"
)

func connect(t *testing.T) (client, server net.Conn, stop func(), err error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, nil, nil, err
	}
	defer listener.Close()
	client, err = new(Dialer).DialContext(t.Context(), "tcp", listener.Addr().String())
	if err != nil {
		return nil, nil, nil, err
	}
	server, err = Listener{listener}.Accept()
	return client, server, func() { client.Close(); server.Close() }, err
}

func TestItBehavesAsAnyConnection(t *testing.T) {
	nettest.TestConn(t, func() (net.Conn, net.Conn, func(), error) { return connect(t) })
}

func TestErrorsAreThoseOfAPlainConnection(t *testing.T) {
	client, server, stop, err := connect(t)
	if err != nil {
		t.Fatal(err)
	}
	defer stop()
	if err := server.(interface{ SetLinger(int) error }).SetLinger(0); err != nil {
		t.Fatal(err)
	}
	server.Close()
	_, err = client.Read(make([]byte, 1))
	if failed, ok := errors.AsType[*net.OpError](err); !ok || failed.Op != "read" || !errors.Is(err, syscall.ECONNRESET) {
		t.Errorf("a read after a reset gave %v", err)
	}
	if _, err := client.Write([]byte("x")); !errors.Is(err, syscall.EPIPE) {
		t.Errorf("a write after a reset gave %v", err)
	}
	if _, err := server.Read(make([]byte, 1)); !errors.Is(err, net.ErrClosed) {
		t.Errorf("a read after Close gave %v", err)
	}
}
