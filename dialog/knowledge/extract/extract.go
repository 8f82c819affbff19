// Package extract reads documents as Markdown: blocks with an empty line
// between them, headings, tables under their header rows, and links with their
// addresses. Its goroutines and child processes end before a call returns.
package extract

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/klippa-app/go-pdfium"
)

// Version changes whenever a file would give another text, so it can key a cache.
const Version = 2

// Limits on one document.
const (
	MaxSize     = 64 << 20  // bytes of the file
	MaxUnpacked = 256 << 20 // bytes within a DOCX or XLSX file
	MaxText     = 32 << 20  // bytes of text
	MaxCells    = 5_000_000 // in one table, empty ones included
	MaxPages    = 2000      // of a PDF
	MaxTime     = 10 * time.Minute
)

var (
	errDamaged  = errors.New("the file is damaged")
	errPassword = errors.New("the file is protected by a password; save a copy without one")
	errTooLong  = fmt.Errorf("the text is longer than the limit of %d MB", MaxText>>20)
	errTooWide  = fmt.Errorf("a table has more than the limit of %d cells", MaxCells)
)

// File returns a document's text as it would be indexed. The error names the file and the cause.
func File(ctx context.Context, path string) (string, error) {
	var r Reader
	defer r.Close()
	data, err := Load(path)
	if err != nil {
		return "", err
	}
	return r.Text(ctx, path, data)
}

// Load reads a file that is within MaxSize.
func Load(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s: this is not a file", path)
	case info.Size() > MaxSize:
		return nil, fmt.Errorf("%s: the file is larger than the limit of %d MB", path, MaxSize>>20)
	default:
		return os.ReadFile(path)
	}
}

// Reader reads documents one at a time. It starts the PDF engine, which takes
// seconds, for the first PDF and keeps it until Close. The zero value is ready.
type Reader struct {
	// Language is the BCP 47 tag of the language of scanned pages. Empty means English.
	Language string

	engine pdfium.Pool
}

// Close releases the PDF engine.
func (r *Reader) Close() {
	if r.engine != nil {
		r.engine.Close()
		r.engine = nil
	}
}

// Text returns the text of a file's content. The error begins with the name.
func (r *Reader) Text(ctx context.Context, name string, data []byte) (string, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, MaxTime, fmt.Errorf("reading took longer than the limit of %v", MaxTime))
	defer cancel()
	var out document
	err := r.read(ctx, &out, strings.ToLower(filepath.Ext(name)), data)
	text := strings.TrimSpace(out.text.String())
	switch {
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	case out.err != nil:
		err = out.err
	case err == nil && text == "":
		err = errors.New("the file holds no text")
	}
	if err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	return text, nil
}

// read goes by a binary file's content, since the Office formats are often saved under each other's names.
func (r *Reader) read(ctx context.Context, out *document, extension string, data []byte) (err error) {
	// The binary formats are full of offsets, and one that points outside the file panics, here or in a library.
	defer func() {
		if recover() != nil {
			err = errDamaged
		}
	}()
	switch extension {
	case ".txt", ".md", ".markdown":
		return readText(out, data)
	case ".csv", ".tsv":
		return readCSV(out, data)
	case ".html", ".htm":
		return readHTML(ctx, out, data)
	case ".pdf", ".doc", ".docx", ".xls", ".xlsx":
	default:
		return errors.New("only PDF, DOCX, DOC, XLSX, XLS, CSV, TXT, Markdown and HTML files can be read")
	}
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readPackage(ctx, out, data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return readCompound(out, data)
	case bytes.Contains(data[:min(len(data), 1024)], []byte("%PDF-")):
		return r.readPDF(ctx, out, data)
	case len(data) == 0:
		return errors.New("the file is empty")
	default:
		return fmt.Errorf("the content is not what the name %s says; open the file and save it again in that format", extension)
	}
}

// damaged keeps a library's account of what is wrong.
func damaged(err error) error {
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		return fmt.Errorf("%w: it is cut short", errDamaged)
	}
	return fmt.Errorf("%w: %w", errDamaged, err)
}
