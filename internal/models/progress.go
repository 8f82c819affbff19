package models

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// showProgress returns a writer that counts a download's bytes. A terminal gets a bar, and a log one line.
// remaining is negative when it is unknown.
func showProgress(out io.Writer, name string, have, remaining int64) io.Writer {
	if remaining <= 0 {
		fmt.Fprintf(out, "Downloading %s\n", name)
		return io.Discard
	}
	fmt.Fprintf(out, "Downloading %s: %.1f MB\n", name, float64(have+remaining)/1e6)
	if file, ok := out.(*os.File); !ok || !term.IsTerminal(int(file.Fd())) {
		return io.Discard
	}
	bar := progressbar.NewOptions64(have+remaining, progressbar.OptionSetWriter(out), progressbar.OptionShowBytes(true),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
	_ = bar.Set64(have) // a bar that cannot be drawn is no reason to stop
	return bar
}
