package extract

import (
	"bytes"
	"cmp"
	"fmt"
	"image/png"
	"os"
	"os/exec"
	"strings"

	"github.com/klippa-app/go-pdfium/requests"
	"golang.org/x/text/language"

	"trunkline/internal/plaintext"
)

// scanPixels is the longer side of a page for Tesseract: 300 to the inch for A4.
const scanPixels = 3500

// ReadsScans reports whether Tesseract is installed, without which scanned pages are not read.
func ReadsScans() bool { return tesseract() != "" }

// tesseract returns the program's path, or "".
func tesseract() string {
	path, _ := exec.LookPath("tesseract")
	return path
}

// scanReader reads scanned pages.
type scanReader struct {
	Program  string // Tesseract's path, or "" if it is not installed
	Language string
}

func (s scanReader) read(out *document, p pdf, page requests.Page) error {
	rendered, err := p.RenderPageInPixels(&requests.RenderPageInPixels{Page: page, Width: scanPixels, Height: scanPixels})
	if err != nil {
		return err
	}
	defer rendered.Cleanup()
	var picture, complaint bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&picture, rendered.Result.RenderedImage); err != nil {
		return err
	}
	base, _ := language.Make(cmp.Or(s.Language, "en")).Base()
	command := exec.Command(s.Program, "stdin", "stdout", "-l", strings.Replace(base.ISO3(), "zho", "chi_sim", 1))
	command.Stdin, command.Stderr = &picture, &complaint
	command.Env = append(os.Environ(), "OMP_THREAD_LIMIT=1") // its threads spin, and would slow calls
	text, err := command.Output()
	if err != nil {
		return fmt.Errorf("tesseract: %w: %.200s", err, plaintext.OneLine(complaint.String()))
	}
	for paragraph := range strings.SplitSeq(string(text), "\n\n") {
		out.paragraph(plaintext.OneLine(paragraph))
	}
	return nil
}
