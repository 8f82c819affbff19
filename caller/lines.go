package caller

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"

	"trunkline/internal/yamlfile"
)

// maxLine bounds a line of input.
const maxLine = 16 << 20

// EachLine calls use with each line of in, trimmed, until either fails or the input or ctx ends.
// The goroutine that reads cannot be stopped while it waits for a terminal, and ends with the program.
func EachLine(ctx context.Context, in io.Reader, use func(line string) error) error {
	scanner, lines := bufio.NewScanner(in), make(chan string)
	scanner.Buffer(nil, maxLine)
	go func() {
		defer close(lines)
		for scanner.Scan() {
			lines <- scanner.Text()
		}
	}()
	for n := 1; ; n++ {
		select {
		case <-ctx.Done():
			return nil
		case line, more := <-lines:
			text, bad := yamlfile.Text([]byte(line))
			switch {
			case !more && scanner.Err() != nil:
				return fmt.Errorf("read line %d, of at most %d MB: %w", n, maxLine>>20, scanner.Err())
			case !more:
				return nil
			case bad > 0:
				return fmt.Errorf("line %d of the input is not UTF-8 text", n)
			}
			if err := use(strings.TrimSpace(string(text))); err != nil {
				return err
			}
		}
	}
}
