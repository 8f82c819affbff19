package models

import (
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/sys/unix"
)

const barWidth = 20

// bar shows a download's progress: redrawn in place on a terminal, and as a
// line for each quarter anywhere else.
type bar struct {
	out         io.Writer
	name        string
	terminal    bool
	have, total int64
	shown       int64 // the last percentage printed, or -1
}

func newBar(out io.Writer, name string) *bar {
	b := &bar{out: out, name: name, shown: -1}
	if file, ok := out.(*os.File); ok {
		_, err := unix.IoctlGetTermios(int(file.Fd()), unix.TCGETS)
		b.terminal = err == nil
	}
	return b
}

// begin starts or restarts the bar; remaining is negative when it is unknown.
func (b *bar) begin(have, remaining int64) {
	b.have, b.total = have, have+remaining
	if remaining <= 0 {
		b.total = 0
		fmt.Fprintf(b.out, "Downloading %s\n", b.name)
	}
	b.advance(0)
}

func (b *bar) advance(n int) {
	b.have += int64(n)
	if b.total == 0 {
		return
	}
	percent := min(100, 100*b.have/b.total)
	if !b.terminal {
		percent -= percent % 25
	}
	if percent == b.shown {
		return
	}
	b.shown = percent
	megabytes := float64(b.total) / 1e6
	if b.terminal {
		filled := strings.Repeat("=", int(percent*barWidth/100))
		fmt.Fprintf(b.out, "\r%s [%-*s] %3d%% of %.1f MB", b.name, barWidth, filled, percent, megabytes)
	} else {
		fmt.Fprintf(b.out, "Downloading %s: %d%% of %.1f MB\n", b.name, percent, megabytes)
	}
}

func (b *bar) end() {
	if b.terminal && b.shown >= 0 {
		fmt.Fprintln(b.out)
	}
}
