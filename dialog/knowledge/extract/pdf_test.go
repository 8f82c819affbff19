// Under the race detector the PDF engine takes minutes to compile.
//go:build !race

package extract

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image/jpeg"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode"

	"github.com/klippa-app/go-pdfium/requests"

	"trunkline/internal/dataset"
)

// onePage writes a PDF without a cross-reference table, which readers rebuild.
func onePage(content, image string, annotations ...string) []byte {
	return fmt.Appendf(nil, `%%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 300]/Contents 4 0 R
/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>/XObject<</I 5 0 R>>>>
/Annots[<</Subtype/Link/Rect[72 245 103 262]/A<</S/URI/URI(https://example.com/terms)>>>>%s]>> endobj
4 0 obj <</Length %d>> stream
%s
endstream endobj
5 0 obj <</Subtype/Image/Width 1800/Height 900/ColorSpace/DeviceRGB/BitsPerComponent 8/Filter/DCTDecode/Length %d>> stream
%s
endstream endobj
trailer <</Root 1 0 R>>
`, strings.Join(annotations, ""), len(content), content, len(image), image)
}

func scanOf(t *testing.T, data []byte) []byte {
	engine, err := newPDFSandbox()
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

func TestPDF(t *testing.T) {
	priced := onePage(`BT /F 12 Tf 50 250 Td (Our terms set the fees for every plan that we) Tj 0 -14 Td (offer.) Tj
		0 -40 Td (Plan name) Tj 150 0 Td (Fee) Tj -150 -16 Td (Gold) Tj 150 0 Td ($5) Tj ET`, "")
	expect(t, "a.pdf", priced, "Our [terms](https://example.com/terms) set the fees for every plan that we offer.\n\n| Plan name | Fee |\n|---|---|\n| Gold | $5 |")
	expect(t, "tables.pdf", onePage(`BT /F 10 Tf 50 220 Td (Service) Tj 80 0 Td (What) Tj 100 0 Td (Fee) Tj
		-180 -16 Td (Wire) Tj 80 0 Td (To another) Tj 0 -12 Td (bank) Tj 100 12 Td ($25) Tj /F 7 Tf 4 Ts (1) Tj /F 10 Tf 0 Ts
		-180 -50 Td (Country) Tj 80 0 Td (Call) Tj 100 0 Td (Text) Tj -180 -16 Td (Peru) Tj 80 0 Td ($2) Tj 100 0 Td ($1) Tj
		100 82 Td (Chad) Tj 80 0 Td ($4) Tj 100 0 Td ($3) Tj ET`, ""),
		markdown("Service|What|Fee", "Wire|To another bank|$25¹")+"\n\n"+markdown("Country|Call|Text", "Peru|$2|$1")+"\n\n"+markdown("Country|Call|Text", "Chad|$4|$3"))
	refuse(t, "a.pdf", priced[:100], "damaged")

	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Text(stopped, "a.pdf", priced, ""); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}

	scan := scanOf(t, onePage(`BT /F 14 Tf 50 200 Td (Refunds take five working days.) Tj ET`, ""))
	t.Run("scan", func(t *testing.T) {
		if !ReadsScans() {
			t.Skip("Tesseract is not installed")
		}
		expect(t, "scan.pdf", scan, "Refunds take five working days.")
	})
	t.Run("scan without Tesseract", func(t *testing.T) {
		t.Setenv("PATH", "")
		refuse(t, "scan.pdf", scan, "scanned PDF; install Tesseract")
	})
	t.Run("public documents", testPublicDocuments)
}

// testPublicDocuments compares words, since layout and the formats of numbers differ between readers.
func testPublicDocuments(t *testing.T) {
	words := func(text string) []string {
		return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	}
	for _, row := range dataset.Index(t, "documents") {
		data, err := Load(row["file"])
		known, knownErr := os.ReadFile(filepath.Join(dataset.Dir(t, "documents"), row["text_file"]))
		check(t, err, knownErr)
		if row["text"] == "" {
			refuse(t, row["file"], data, "")
			continue
		}
		text, err := Text(t.Context(), row["file"], data, "")
		check(t, err)
		counts, want, missing := map[string]int{}, words(string(known)), 0
		for _, word := range words(text) {
			counts[word]++
		}
		for _, word := range want {
			counts[word]--
			if counts[word] < 0 {
				missing++
			}
		}
		t.Logf("%s: %d of %d words missing", filepath.Base(row["file"]), missing, len(want))
		if missing*100 > len(want) {
			t.Fail()
		}
	}
}

func TestStruckOutPDFTextIsLeftOut(t *testing.T) {
	// In 12-point Helvetica, "$20.00" runs from x = 108 to 144.7, on a baseline at y = 200.
	const text, whole, struck = "BT /F 12 Tf 50 200 Td (The fee is) Tj 58 0 Td ($20.00 $15, gypsy.) Tj ET ", "The fee is $20.00 $15, gypsy.", "The fee is $15, gypsy."
	for drawing, want := range map[string]string{
		"108 203.5 m 145 203.5 l S":                              struck,
		"108 203 37 0.6 re f":                                    struck,
		"108 199 m 145 209 l S":                                  struck,
		"0.1 0 0 0.1 0 0 cm 6 w 1080 2035 m 1450 2035 l S":       struck,
		"108 202.6 37 0.5 re 108 204 37 0.5 re 50 198 99 1 re f": struck,
		"50 198.8 m 210 198.8 l S":                               whole, // an underline
		"175 199 m 208 199 l S":                                  whole, // through the tails of "gypsy"
		"40 196 180 15 re 120 150 m 120 250 l S":                 whole, // a table's rules
		"0 204 m 600 204 l S":                                    whole, // a chart's grid
		"1 1 0 rg 108 198 37 12 re f":                            whole, // a highlight
		"1 1 0 RG 10 w 108 204 m 145 204 l S":                    whole,
		"30 204 m 230 204 l S 1 g 45 195 170 18 re f":            whole, // a rule behind a heading
	} {
		expect(t, drawing+".pdf", onePage("q "+drawing+" Q "+text, ""), want)
	}
	for annotation, want := range map[string]string{
		"/StrikeOut/Rect[40 190 300 220]/QuadPoints[108 211 145 211 108 197 145 197]": struck,
		"/StrikeOut/Rect[108 197 145 211]":                                            struck,
		"/Line/Rect[108 197 145 211]/L[108 204 145 204]":                              struck,
		"/Underline/Rect[108 197 145 211]":                                            whole,
	} {
		expect(t, "annotated.pdf", onePage(text, "", "<</Subtype"+annotation+">>"), want)
	}
	expect(t, "table.pdf", onePage(`BT /F 12 Tf 50 200 Td (Plan name) Tj 150 0 Td (Fee) Tj -150 -16 Td (Gold) Tj 150 0 Td ($5) Tj
		-150 -16 Td (Blue) Tj 150 0 Td ($3) Tj ET 200 187.5 m 214 187.5 l S`, ""), markdown("Plan name|Fee", "Gold|", "Blue|$3"))
	expect(t, "subscript.pdf", onePage(`BT /F 12 Tf 50 200 Td (H) Tj /F 8 Tf -4 Ts (2) Tj /F 12 Tf 0 Ts (O) Tj ET
		50 198.5 8.7 0.6 re f 58.7 198.5 4.4 0.6 re f 63.1 198.5 9.3 0.6 re f`, ""), "H2O")
	sideways, err := Text(t.Context(), "sideways.pdf", onePage("0 1 -1 0 400 0 cm 108 203.5 m 145 203.5 l S "+text, ""), "")
	if err != nil || strings.Contains(sideways, "2") || !strings.Contains(sideways, "5") {
		t.Errorf("got %q, %v", sideways, err)
	}
}
