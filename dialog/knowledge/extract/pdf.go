package extract

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// mostScanText is the most text, such as a page number, that a scanner adds to a page.
const mostScanText = 40

// pdfEngine takes seconds to start, so a process starts it for its first PDF.
var pdfEngine = sync.OnceValues(func() (pdfium.Pool, error) {
	// Closing on a context makes compiled code yield now and then, so that the process can notice that its parent has ended.
	runtime := wazero.NewRuntimeConfig().WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
		WithCloseOnContextDone(true)
	// Without an FSConfig the engine could read every file on the machine.
	return webassembly.Init(webassembly.Config{
		MaxTotal: 1, FSConfig: wazero.NewFSConfig(), RuntimeConfig: runtime, Stdout: io.Discard, Stderr: io.Discard,
	})
})

// pdf is one open document, in a sandbox of its own.
type pdf struct {
	pdfium.Pdfium
	handle references.FPDF_DOCUMENT
}

func newPDFSandbox() (pdfium.Pdfium, error) {
	engine, err := pdfEngine()
	if err != nil {
		return nil, err
	}
	return engine.GetInstanceWithContext(context.Background())
}

func readPDF(out *document, data []byte, scans scanReader) error {
	instance, err := newPDFSandbox()
	if err != nil {
		return fmt.Errorf("start the PDF engine: %w", err)
	}
	defer func() { _ = instance.Kill() }() // frees all that the document holds
	opened, err := instance.OpenDocument(&requests.OpenDocument{File: &data})
	if errors.Is(err, pdferrors.ErrPassword) {
		return errPassword
	}
	if err != nil {
		return damaged(err)
	}
	return pdf{instance, opened.Document}.readPages(out, scans)
}

func (p pdf) readPages(out *document, scans scanReader) error {
	count, err := p.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: p.handle})
	if err != nil {
		return damaged(err)
	}
	if count.PageCount > MaxPages {
		return fmt.Errorf("the document has more than the limit of %d pages", MaxPages)
	}
	unread := 0
	var table pageTable
	for n := 0; n < count.PageCount && out.err == nil; n++ {
		page := requests.Page{ByIndex: &requests.PageByIndex{Document: p.handle, Index: n}}
		text, err := p.GetPageTextStructured(&requests.GetPageTextStructured{Page: page, Mode: requests.GetPageTextStructuredModeChars})
		if err != nil {
			return damaged(fmt.Errorf("page %d: %w", n+1, err))
		}
		scanned := len(text.Chars) <= mostScanText && p.hasPicture(page)
		if scanned && scans.Program != "" {
			if err := scans.read(out, p, page); err != nil {
				return fmt.Errorf("read scanned page %d: %w", n+1, err)
			}
			continue
		}
		table = writeLines(out, linesOf(text.Chars, p.links(page), p.struckOut(page, text.Chars)), table)
		if scanned {
			out.paragraph(fmt.Sprintf("[Page %d is a picture, which was not read.]", n+1))
			unread++
		}
	}
	if 2*unread > count.PageCount {
		return errors.New("this is a scanned PDF; install Tesseract to read it")
	}
	return nil
}

func (p pdf) hasPicture(page requests.Page) bool {
	objects, err := p.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: page})
	for n := 0; err == nil && n < objects.Count; n++ {
		object, err := p.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: page, Index: n})
		if err != nil {
			continue
		}
		kind, err := p.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object.PageObject})
		if err == nil && (kind.Type == enums.FPDF_PAGEOBJ_IMAGE || kind.Type == enums.FPDF_PAGEOBJ_FORM) {
			return true
		}
	}
	return false
}

// mostLinks bounds those read on one page, since each character is tested against each.
const mostLinks = 500

// links leaves out those that lead within the document, and any that cannot be read.
func (p pdf) links(page requests.Page) []pageLink {
	var links []pageLink
	for position := 0; len(links) < mostLinks; {
		next, err := p.FPDFLink_Enumerate(&requests.FPDFLink_Enumerate{Page: page, StartPos: position})
		if err != nil || next.Link == nil || next.NextStartPos == nil {
			break
		}
		position = *next.NextStartPos
		action, err := p.FPDFLink_GetAction(&requests.FPDFLink_GetAction{Link: *next.Link})
		if err != nil || action.Action == nil {
			continue
		}
		address, addressErr := p.FPDFAction_GetURIPath(&requests.FPDFAction_GetURIPath{Document: p.handle, Action: *action.Action})
		place, placeErr := p.FPDFLink_GetAnnotRect(&requests.FPDFLink_GetAnnotRect{Link: *next.Link})
		if addressErr == nil && placeErr == nil && address.URIPath != nil && place.Rect != nil {
			r := place.Rect
			links = append(links, pageLink{*address.URIPath, box{
				Left: float64(r.Left), Right: float64(r.Right), Top: float64(max(r.Top, r.Bottom)), Bottom: float64(min(r.Top, r.Bottom)),
			}})
		}
	}
	return links
}
