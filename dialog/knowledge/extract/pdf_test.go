// Under the race detector the PDF engine takes minutes to compile.
//go:build !race

package extract

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/jpeg"
	"testing"

	"github.com/klippa-app/go-pdfium/requests"
)

// onePage writes a PDF without a cross-reference table, which readers rebuild.
func onePage(content, image string) []byte {
	return fmt.Appendf(nil, `%%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 300]/Contents 4 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>/XObject<</I 5 0 R>>>>
/Annots[<</Subtype/Link/Rect[72 245 103 262]/A<</S/URI/URI(https://example.com/terms)>>>>]>> endobj
4 0 obj <</Length %d>> stream
%s
endstream endobj
5 0 obj <</Subtype/Image/Width 1800/Height 900/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode/Length %d>> stream
%s
endstream endobj
trailer <</Root 1 0 R>>
`, len(content), content, len(image), image)
}

func scanOf(t *testing.T, r *Reader, data []byte) []byte {
	engine, err := r.startEngine(t.Context())
	check(t, err)
	defer engine.Close()
	opened, err := engine.OpenDocument(&requests.OpenDocument{File: &data})
	check(t, err)
	page := requests.Page{ByIndex: &requests.PageByIndex{Document: opened.Document}}
	rendered, err := engine.RenderPageInPixels(&requests.RenderPageInPixels{Page: page, Width: 1800, Height: 900})
	check(t, err)
	defer rendered.Cleanup()
	var picture bytes.Buffer
	check(t, jpeg.Encode(&picture, rendered.Result.RenderedImage, nil))
	return onePage("600 0 0 300 0 0 cm /I Do", picture.String())
}

// One reader serves all of these, because the engine is slow to start.
func TestPDF(t *testing.T) {
	r := &Reader{}
	defer r.Close()
	priced := onePage(`BT /F 12 Tf 50 250 Td (Our terms set the fees for every plan that we) Tj 0 -14 Td (offer.) Tj
		0 -40 Td (Plan name) Tj 150 0 Td (Fee) Tj -150 -16 Td (Gold) Tj 150 0 Td ($5) Tj ET`, "")
	expect(t, r, "a.pdf", priced, "Our [terms](https://example.com/terms) set the fees for every plan that we offer.\n\n| Plan name | Fee |\n|---|---|\n| Gold | $5 |")
	expect(t, r, "tables.pdf", onePage(`BT /F 10 Tf 50 220 Td (Service) Tj 80 0 Td (What) Tj 100 0 Td (Fee) Tj
		-180 -16 Td (Wire) Tj 80 0 Td (To another) Tj 0 -12 Td (bank) Tj 100 12 Td ($25) Tj /F 7 Tf 4 Ts (1) Tj /F 10 Tf 0 Ts
		-180 -50 Td (Country) Tj 80 0 Td (Call) Tj 100 0 Td (Text) Tj -180 -16 Td (Peru) Tj 80 0 Td ($2) Tj 100 0 Td ($1) Tj
		100 82 Td (Chad) Tj 80 0 Td ($4) Tj 100 0 Td ($3) Tj ET`, ""),
		markdown("Service|What|Fee", "Wire|To another bank|$25¹")+"\n\n"+markdown("Country|Call|Text", "Peru|$2|$1")+"\n\n"+markdown("Country|Call|Text", "Chad|$4|$3"))
	refuse(t, r, "a.pdf", priced[:100], "damaged")

	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := r.Text(stopped, "a.pdf", priced); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}

	scan := scanOf(t, r, onePage(`BT /F 14 Tf 50 200 Td (Refunds take five working days.) Tj ET`, ""))
	t.Run("scan", func(t *testing.T) {
		if !ReadsScans() {
			t.Skip("Tesseract is not installed")
		}
		expect(t, r, "scan.pdf", scan, "Refunds take five working days.")
	})
	t.Run("scan without Tesseract", func(t *testing.T) {
		t.Setenv("PATH", "")
		refuse(t, r, "scan.pdf", scan, "scanned PDF; install Tesseract")
	})
	t.Run("public documents", func(t *testing.T) { testPublicDocuments(t, r) })
}
