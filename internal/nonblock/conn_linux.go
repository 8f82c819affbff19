package nonblock

import (
	"errors"
	"io"
	"net"
	"os"
	"sync"
	"syscall"
	"unsafe"
)

// conn leaves waiting, deadlines and closing to the runtime's poller.
type conn struct {
	*net.TCPConn
	raw              syscall.RawConn
	reading, writing transfer
}

// transfer is the state of one read or write. It is kept so that neither allocates.
type transfer struct {
	mu    sync.Mutex
	try   func(fd uintptr) (done bool)
	rest  []byte
	errno syscall.Errno
}

func wrap(plain net.Conn) net.Conn {
	tcp, ok := plain.(*net.TCPConn)
	if !ok {
		return plain
	}
	c := &conn{TCPConn: tcp}
	c.raw, _ = tcp.SyscallConn() // it fails only for a nil connection
	c.reading.try, c.writing.try = c.reading.read, c.writing.write
	return c
}

func (c *conn) Read(p []byte) (int, error) {
	if len(p) == 0 {
		return 0, nil
	}
	n, err := c.run(&c.reading, "read", c.raw.Read, p)
	if n == 0 && err == nil {
		return 0, io.EOF
	}
	return n, err
}

func (c *conn) Write(p []byte) (int, error) { return c.run(&c.writing, "write", c.raw.Write, p) }

// run returns errors in the form that net.TCPConn gives them, which net/http relies on.
func (c *conn) run(t *transfer, op string, poll func(func(uintptr) bool) error, p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.rest, t.errno = p, 0
	err := errors.Unwrap(poll(t.try))
	n := len(p) - len(t.rest)
	t.rest = nil
	if err == nil && t.errno != 0 {
		err = os.NewSyscallError(op, t.errno)
	}
	if err != nil {
		return n, &net.OpError{Op: op, Net: "tcp", Source: c.LocalAddr(), Addr: c.RemoteAddr(), Err: err}
	}
	return n, nil
}

func (t *transfer) read(fd uintptr) bool {
	t.call(syscall.SYS_READ, fd)
	return t.errno != syscall.EAGAIN
}

func (t *transfer) write(fd uintptr) bool {
	for t.errno = 0; len(t.rest) > 0 && t.errno == 0; {
		t.call(syscall.SYS_WRITE, fd)
	}
	return t.errno != syscall.EAGAIN
}

// call is never interrupted by a signal, because it never sleeps.
func (t *transfer) call(number, fd uintptr) {
	n, _, errno := syscall.RawSyscall(number, fd, uintptr(unsafe.Pointer(&t.rest[0])), uintptr(len(t.rest)))
	t.errno = errno
	if errno == 0 {
		t.rest = t.rest[n:]
	}
}
