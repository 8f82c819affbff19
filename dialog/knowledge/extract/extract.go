// Package extract reads documents as Markdown: blocks with an empty line
// between them, headings, tables under their header rows, and links with their
// addresses. Documents are read in other processes, at low priority, so that
// none can take memory or time from calls.
//
// DOC and XLS are read here because no maintained reader serves. catdoc's xls2csv gives the date 10 August 2007 as
// 11-Aug-11 or as 39304. antiword finds the words, but dates from 2005, and would be one more program to install.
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

	"trunkline/internal/subprocess"
)

// Version changes whenever a file would give another text, so it can key a cache.
const Version = 3

// Limits on one document.
const (
	MaxSize     = 64 << 20  // bytes of the file
	MaxUnpacked = 256 << 20 // bytes within a DOCX or XLSX file
	MaxText     = 32 << 20  // bytes of text
	MaxCells    = 5_000_000 // in one table, empty ones included
	MaxPages    = 2000      // of a PDF
	MaxTime     = 10 * time.Minute
)

// A process is kept for a while because the PDF engine takes seconds to start.
var readers = subprocess.New("documents", subprocess.Limits{
	Memory: 1 << 30, CPU: 5 * time.Minute, Output: MaxText + 1<<20, Processes: 2, Idle: time.Minute, LowPriority: true,
}, serve)

func init() { readers.ServeIfChild() }

var (
	errDamaged  = errors.New("the file is damaged")
	errPassword = errors.New("the file is protected by a password; save a copy without one")
	errTooLong  = fmt.Errorf("the text is longer than the limit of %d MB", MaxText>>20)
	errTooWide  = fmt.Errorf("a table has more than the limit of %d cells", MaxCells)
)

// File returns a document's text as it would be indexed. The error names the file and the cause.
func File(ctx context.Context, path string) (string, error) {
	data, err := Load(path)
	if err != nil {
		return "", err
	}
	return Text(ctx, path, data, "")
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

// Text returns the text of a file's content. The error begins with the name.
// language is the BCP 47 tag of the language of scanned pages; empty means English.
func Text(ctx context.Context, name string, data []byte, language string) (string, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, MaxTime, fmt.Errorf("took longer than the limit of %v", MaxTime))
	defer cancel()
	reply, err := readers.Call(ctx, request{
		Extension: strings.ToLower(filepath.Ext(name)), Data: data, Scans: scanReader{Program: tesseract(), Language: language},
	})
	switch {
	case err != nil:
		return "", fmt.Errorf("%s: reading the file %w", name, err)
	case reply.Problem != "":
		return "", fmt.Errorf("%s: %s", name, reply.Problem)
	}
	return reply.Text, nil
}

type request struct {
	Extension string
	Data      []byte
	Scans     scanReader
}

type response struct{ Text, Problem string }

// serve runs in the child process, as does all that it calls.
func serve(r request) response {
	var out document
	err := read(&out, r)
	text := strings.TrimSpace(out.text.String())
	switch {
	case out.err != nil:
		return response{Problem: out.err.Error()}
	case err != nil:
		return response{Problem: fmt.Sprintf("%.1000s", err)}
	case text == "":
		return response{Problem: "the file holds no text"}
	}
	return response{Text: text}
}

// read goes by a binary file's content, since the Office formats are often saved under each other's names.
func read(out *document, r request) (err error) {
	extension, data := r.Extension, r.Data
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
		return readHTML(out, data)
	case ".pdf", ".doc", ".docx", ".xls", ".xlsx":
	default:
		return errors.New("only PDF, DOCX, DOC, XLSX, XLS, CSV, TXT, Markdown and HTML files can be read")
	}
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readPackage(out, data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return readCompound(out, data)
	case bytes.Contains(data[:min(len(data), 1024)], []byte("%PDF-")):
		return readPDF(out, data, r.Scans)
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
