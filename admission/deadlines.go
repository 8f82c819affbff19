package admission

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"time"
)

const (
	// stallTime is how long a client may send none of its request's body, or take none of its response.
	stallTime = 20 * time.Second
	// slowestRate is the bytes a second that a client must keep up on average.
	slowestRate = 1000
	// writeChunk is how much of a response has one deadline.
	writeChunk = 16 << 10
)

// NewServer returns an HTTP server in which no client can hold a connection by being slow. Only time spent
// waiting for the client counts, so long polls, event streams and slow uploads may last as long as they need.
// A connection that a handler has taken over, as for a WebSocket, is that handler's to time.
func NewServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler: refuseOverflow(withDeadlines(handler, stallTime)), ConnContext: markOverflow,
		ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 32 << 10,
		// These two cover what the server writes by itself.
		WriteTimeout: stallTime, HTTP2: &http.HTTP2Config{WriteByteTimeout: stallTime},
	}
}

func withDeadlines(next http.Handler, stall time.Duration) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		response := &timedResponse{ResponseWriter: w, control: http.NewResponseController(w), stall: stall, http2: r.ProtoMajor == 2}
		response.endWrite()
		if r.Body != http.NoBody {
			if !response.http2 { // the server itself reads what the handler leaves of a body
				_ = response.control.SetReadDeadline(time.Now().Add(stall))
			}
			r = r.WithContext(r.Context()) // a copy, since the server needs its own Body afterwards
			r.Body = &timedBody{ReadCloser: r.Body, response: response, allowance: stall}
		}
		next.ServeHTTP(response, r)
		response.ownDeadline = false
		response.beginWrite() // for what is still buffered
	})
}

// timedBody fails a read when the client has stalled, or has fallen too far behind slowestRate.
type timedBody struct {
	io.ReadCloser
	response  *timedResponse
	allowance time.Duration // how long the next read may wait
	ended     bool
}

func (b *timedBody) Read(p []byte) (int, error) {
	if b.ended { // a deadline would cancel the request, since the server is reading to see whether the client leaves
		return b.ReadCloser.Read(p)
	}
	start, control := time.Now(), b.response.control
	_ = control.SetReadDeadline(start.Add(b.allowance))
	if !b.response.http2 {
		b.response.beginWrite() // the server may have to send 100 Continue
	}
	n, err := b.ReadCloser.Read(p)
	if b.response.http2 {
		_ = control.SetReadDeadline(time.Time{})
	}
	b.ended = err != nil
	b.allowance = min(b.allowance-time.Since(start)+time.Duration(n)*time.Second/slowestRate, b.response.stall)
	return n, err
}

// timedResponse gives each write a deadline, unless the handler has set its own.
type timedResponse struct {
	http.ResponseWriter
	control *http.ResponseController
	stall   time.Duration
	// In HTTP/2 a deadline ends the stream even if nothing is waiting, so none is left set.
	http2       bool
	ownDeadline bool
	hijacked    bool
}

func (w *timedResponse) beginWrite() {
	if !w.ownDeadline && !w.hijacked {
		_ = w.control.SetWriteDeadline(time.Now().Add(w.stall))
	}
}

func (w *timedResponse) endWrite() {
	if !w.ownDeadline && w.http2 {
		_ = w.control.SetWriteDeadline(time.Time{})
	}
}

func (w *timedResponse) Write(p []byte) (written int, err error) {
	defer w.endWrite()
	for {
		w.beginWrite()
		n, err := w.ResponseWriter.Write(p[written:min(written+writeChunk, len(p))])
		written += n
		if err != nil || written == len(p) {
			return written, err
		}
	}
}

func (w *timedResponse) FlushError() error {
	w.beginWrite()
	defer w.endWrite()
	return w.control.Flush()
}

func (w *timedResponse) Flush() { _ = w.FlushError() }

func (w *timedResponse) SetWriteDeadline(deadline time.Time) error {
	w.ownDeadline = !deadline.IsZero()
	return w.control.SetWriteDeadline(deadline)
}

func (w *timedResponse) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := w.control.Hijack()
	w.hijacked = err == nil
	return conn, buffers, err
}

func (w *timedResponse) Unwrap() http.ResponseWriter { return w.ResponseWriter }
