package rig

import (
	"encoding/binary"
	"time"

	"golang.org/x/sys/unix"
)

const (
	period = 20 * time.Millisecond
	slots  = 10 // a period's work is spread over this many steps
)

// socket is a non-blocking UDP socket on 127.0.0.1, outside Go's poller.
type socket struct {
	fd, port int
}

func openSocket() (socket, error) {
	fd, err := unix.Socket(unix.AF_INET, unix.SOCK_DGRAM|unix.SOCK_NONBLOCK|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return socket{}, err
	}
	if err := unix.Bind(fd, loopback(0)); err != nil {
		return socket{}, err
	}
	name, err := unix.Getsockname(fd)
	if err != nil {
		return socket{}, err
	}
	return socket{fd, name.(*unix.SockaddrInet4).Port}, nil
}

func loopback(port int) *unix.SockaddrInet4 {
	return &unix.SockaddrInet4{Addr: [4]byte{127, 0, 0, 1}, Port: port}
}

// pace calls step with each slot in turn, a period apart, until it returns false.
func pace(step func(slot int) bool) {
	for n, start := 0, time.Now(); step(n % slots); n++ {
		time.Sleep(time.Until(start.Add(time.Duration(n+1) * period / slots)))
	}
}

// Echo is the least that any gateway must do: for each of the ports, read one
// packet and send one every 20 ms. It announces its own ports and then runs for good.
func Echo(ports []int, announce func([]int)) error {
	var sockets []socket
	var own []int
	for _, port := range ports {
		s, err := openSocket()
		if err == nil {
			err = unix.Connect(s.fd, loopback(port))
		}
		if err != nil {
			return err
		}
		sockets, own = append(sockets, s), append(own, s.port)
	}
	announce(own)
	in, out := make([]byte, 2048), make([]byte, rtpHeader+frameBytes)
	pace(func(slot int) bool {
		if slot == 0 {
			binary.BigEndian.PutUint32(out[4:], binary.BigEndian.Uint32(out[4:])+frameBytes)
		}
		for i := slot; i < len(sockets); i += slots {
			unix.Read(sockets[i].fd, in)
			unix.Write(sockets[i].fd, out)
		}
		return true
	})
	return nil
}
