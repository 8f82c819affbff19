package transport

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	sipgo "github.com/emiago/sipgo/sip"
)

// RFC 3261 ends each line with CRLF and sipgo accepts nothing else, but some
// peers send a bare line feed. So the lines of a message's head are given CRLF
// before it is parsed. The body stays as it is, because Content-Length counts its bytes.

var crlf = []byte("\r\n")

// withCRLF returns a datagram whose head has CRLF after each line.
func withCRLF(datagram []byte) []byte {
	if bytes.Count(datagram, []byte("\n")) == bytes.Count(datagram, crlf) {
		return datagram
	}
	reader := bufio.NewReaderSize(bytes.NewReader(datagram), len(datagram))
	head, err := readHead(reader)
	if err != nil {
		return head // the parser says what is missing
	}
	body, _ := reader.Peek(reader.Buffered()) // it cannot fail for what is buffered
	return append(head, body...)
}

// readHead reads a start line and headers, and the empty line that ends them.
func readHead(reader *bufio.Reader) ([]byte, error) {
	head := make([]byte, 0, 1024)
	for lineStart := 0; len(head) <= sipgo.ParseMaxMessageLength; {
		part, continues, err := reader.ReadLine()
		if err != nil {
			return head, err
		}
		head = append(head, part...)
		if continues {
			continue
		}
		empty := len(head) == lineStart
		head = append(head, crlf...)
		if empty {
			return head, nil
		}
		lineStart = len(head)
	}
	return nil, sipgo.ErrMessageTooLarge
}

// skipKeepAlives reads the empty lines before a connection's next message, and answers each pair of them (RFC 5626 §3.5.1).
func (s *stream) skipKeepAlives(reader *bufio.Reader) error {
	for {
		first, err := reader.Peek(1)
		if err != nil || (first[0] != '\r' && first[0] != '\n') {
			return err
		}
		waiting, _ := reader.Peek(reader.Buffered()) // it cannot fail for what is buffered
		if string(waiting) == "\r\n\r\n" {
			_ = s.send(crlf) // a failure ends the next read
		}
		_, _ = reader.Discard(len(waiting) - len(bytes.TrimLeft(waiting, "\r\n")))
	}
}

// readMessage reads a connection's next message.
func (e *Endpoint) readMessage(reader *bufio.Reader) (message sipgo.Message, err error) {
	head, err := readHead(reader)
	if err != nil {
		return nil, err
	}
	err = recoverParser(func() (err error) {
		message, _, err = e.parser.ParseHeaders(head, true)
		return err
	})
	if err != nil {
		return nil, errMalformed // the parser's own error quotes the message
	}
	length := message.ContentLength()
	switch {
	case length == nil: // nothing else says where a message ends on a connection (RFC 3261 §18.3)
		return nil, errMalformed
	case len(head)+int(*length) > sipgo.ParseMaxMessageLength:
		return nil, sipgo.ErrMessageTooLarge
	case *length == 0:
		return message, nil
	}
	body := make([]byte, *length)
	if _, err := io.ReadFull(reader, body); err != nil {
		return nil, err
	}
	message.SetBody(body)
	return message, nil
}

var errMalformed = errors.New("a message is malformed")
