// Package capped limits how much is read from another server, so that one reply cannot use up the memory.
package capped

import (
	"bytes"
	"errors"
	"io"
)

// HeaderBytes is the most that a server's response headers may hold.
const HeaderBytes = 64 << 10

// ErrTooLarge says that a reply went past its limit.
var ErrTooLarge = errors.New("the reply is too large")

// Body returns a body that fails with ErrTooLarge after total bytes, or after line bytes with no line feed.
func Body(body io.ReadCloser, total, line int) io.ReadCloser {
	return &cappedBody{ReadCloser: body, left: total, maxLine: line}
}

type cappedBody struct {
	io.ReadCloser
	left    int
	maxLine int
	line    int // bytes since the last line feed
}

func (b *cappedBody) Read(p []byte) (int, error) {
	n, err := b.ReadCloser.Read(p[:min(len(p), b.maxLine)])
	b.left -= n
	b.line += n
	if at := bytes.LastIndexByte(p[:n], '\n'); at >= 0 {
		b.line = n - at - 1
	}
	if b.left < 0 || b.line > b.maxLine {
		b.left = -1 // every later read fails too
		return 0, ErrTooLarge
	}
	return n, err
}
