package media

import (
	"errors"
	"net"
	"net/netip"
	"testing"
)

func sharedPort(t *testing.T, address string) *SharedPort {
	udp, err := net.ListenPacket("udp", address)
	must(t, err)
	port, err := SharePort(udp.(*net.UDPConn))
	must(t, err)
	t.Cleanup(func() { must(t, port.Close()) })
	return port
}

func dialPort(t *testing.T, from string, port *SharedPort) *net.UDPConn {
	to := &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1), Port: port.LocalAddr().(*net.UDPAddr).Port}
	conn, err := net.DialUDP("udp", &net.UDPAddr{IP: net.ParseIP(from)}, to)
	must(t, err)
	t.Cleanup(func() { conn.Close() })
	return conn
}

func TestASharedPortAnswersBurstsAndLoneDatagramsInOrder(t *testing.T) {
	for _, address := range []string{"127.0.0.1:0", ":0"} {
		port := sharedPort(t, address)
		ended := make(chan error)
		go func() {
			for packet := make([]byte, 8); ; {
				n, from, err := port.ReadFrom(packet)
				if err != nil {
					ended <- err
					return
				}
				_, _ = port.WriteTo(packet[:n], from)
			}
		}()
		far, echo := dialPort(t, "127.0.0.1", port), make([]byte, 8)
		for _, burst := range []byte{1, batchSize, 1, 3*batchSize + 1} {
			for i := range burst {
				_, err := far.Write([]byte{i})
				must(t, err)
			}
			for i := range burst {
				if n, err := far.Read(echo); err != nil || n != 1 || echo[0] != i {
					t.Fatalf("%s: datagram %d of %d came back as %v, %v", address, i, burst, echo[:n], err)
				}
			}
		}
		must(t, port.Close())
		_, writeErr := port.WriteTo(echo, far.LocalAddr())
		if readErr := <-ended; !errors.Is(readErr, net.ErrClosed) || !errors.Is(writeErr, net.ErrClosed) {
			t.Errorf("after Close, a read gave %v and a write %v", readErr, writeErr)
		}
	}
}

func TestASharedPortDropsWhatItDoesNotHear(t *testing.T) {
	port := sharedPort(t, ":0")
	port.Hears = func(host netip.Addr) bool { return host.String() == "127.0.0.1" }
	for _, from := range []string{"127.0.0.2", "127.0.0.1"} {
		_, err := dialPort(t, from, port).Write([]byte(from))
		must(t, err)
	}
	packet := make([]byte, 16)
	if n, _, err := port.ReadFrom(packet); err != nil || string(packet[:n]) != "127.0.0.1" {
		t.Errorf("read %q, %v", packet[:n], err)
	}
}
