package extract

import (
	"archive/zip"
	"bytes"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"trunkline/internal/dataset"
)

func expect(t *testing.T, name string, data []byte, want string) {
	t.Helper()
	if got, err := Text(t.Context(), name, data, ""); err != nil || got != want {
		t.Errorf("%s: %v\ngot:\n%s\nwant:\n%s", name, err, got, want)
	}
}

func refuse(t *testing.T, name string, data []byte, cause string) {
	t.Helper()
	if _, err := Text(t.Context(), name, data, ""); err == nil || !strings.HasPrefix(err.Error(), name) || !strings.Contains(err.Error(), cause) {
		t.Errorf("%s: got %v, want %q", name, err, cause)
	}
}

func check(t *testing.T, errs ...error) {
	t.Helper()
	for _, err := range errs {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func archive(t *testing.T, files map[string]string) []byte {
	var data bytes.Buffer
	w := zip.NewWriter(&data)
	for name, content := range files {
		file, err := w.Create(name)
		check(t, err)
		_, err = file.Write([]byte(content))
		check(t, err)
	}
	check(t, w.Close())
	return data.Bytes()
}

func TestHTML(t *testing.T) {
	expect(t, "a.html", []byte(`<title>x</title><style>p{}</style><nav><a href=/>Home</a></nav><h1>Caf&eacute; fees</h1>
		<p>Under &lt;5 * 2, see <a href="https://example.com/f?a=1&amp;b=2">the list</a>.<script>x()</script><span hidden>draft</span>
		<table><tr><th>Plan<th>Term<th>Fee<tr><td rowspan=2>Gold<td>1<br>year<td>$5<tr><td colspan=2>ask</table>`),
		"# Café fees\n\nUnder <5 * 2, see [the list](https://example.com/f?a=1&b=2).\n\n"+
			"| Plan | Term | Fee |\n|---|---|---|\n| Gold | 1 year | $5 |\n| Gold | ask | ask |")
	expect(t, "a.htm", []byte("<meta charset=windows-1252><p>caf\xe9"), "café")
}

func TestStruckAndRaisedFiguresDoNotJoinAPrice(t *testing.T) {
	expect(t, "a.html", []byte(`<p>Now $<del>20</del><s>18</s>15<sup>1</sup>`), "Now $15¹")
	expect(t, "a.docx", archive(t, map[string]string{
		"_rels/.rels": `<Rs><R Type="x/officeDocument" Target="word/document.xml"/></Rs>`,
		"word/document.xml": `<document><p><r><t>Now $</t></r><r><rPr><strike/><vanish val="0"/></rPr><t>20</t></r>
			<r><rPr><strike val="0"/></rPr><t>15</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>1</t></r></p></document>`,
	}), "Now $15¹")
}

func TestTextAndCSV(t *testing.T) {
	expect(t, "a.TXT", []byte("\xff\xfea\x00\r\x00\n\x00b\x00"), "a\nb")
	expect(t, "a.csv", []byte("Fees;;\r\n\r\nPlan;Fee;\r\nA|B;1,5;\r\n"), "Fees\n\n| Plan | Fee |\n|---|---|\n| A\\|B | 1,5 |")
}

func TestDOCX(t *testing.T) {
	cell := func(settings, text string) string {
		return "<tc><tcPr>" + settings + "</tcPr><p><r><t>" + text + "</t></r></p></tc>"
	}
	expect(t, "a.docx", archive(t, map[string]string{
		"_rels/.rels":                  `<Rs><R Type="x/officeDocument" Target="word/document.xml"/></Rs>`,
		"word/_rels/document.xml.rels": `<Rs><R Id="r1" Target="https://example.com/a"/></Rs>`,
		"word/styles.xml":              `<styles><style styleId="Titre2"><name val="heading 2"/></style></styles>`,
		"word/footnotes.xml":           `<footnotes><footnote id="2"><p><r><t>Terms apply.</t></r></p></footnote><footnote id="3"><p><r><t>Gone.</t></r></p></footnote></footnotes>`,
		"word/document.xml": `<document><p><pPr><pStyle val="Titre2"/></pPr><r><t>Fees</t></r></p>
			<p><del><r><delText>old</delText><footnoteReference id="3"/></r></del><r><rPr><vanish/></rPr><t>secret</t></r><hyperlink id="r1"><r><t>One</t></r></hyperlink>
			<r><fldChar fldCharType="begin"/><instrText> HYPERLINK "https://example.com/b" </instrText><fldChar fldCharType="separate"/></r>
			<r><t> two</t><fldChar fldCharType="end"/></r><r><footnoteReference id="2"/></r></p><tbl><tr>` + cell("", "Plan") + cell("", "Term") + cell("", "Fee") + `</tr><tr>` +
			cell(`<gridSpan val="2"/>`, "Gold") + cell(`<vMerge val="restart"/>`, "5") + `</tr><tr>` +
			cell("", "Blue") + cell("", "1") + cell(`<vMerge/>`, "") + `</tr></tbl></document>`,
	}), "## Fees\n\n[One](https://example.com/a) [two](https://example.com/b) (Terms apply.)\n\n"+
		"| Plan | Term | Fee |\n|---|---|---|\n| Gold | Gold | 5 |\n| Blue | 1 | 5 |")
}

func TestXLSX(t *testing.T) {
	book := excelize.NewFile()
	date, err := book.NewStyle(&excelize.Style{NumFmt: 14})
	_, sheetErr := book.NewSheet("Margins")
	check(t, err, sheetErr,
		book.SetSheetRow("Sheet1", "B3", &[]any{"Plan", "From", "Cost"}),
		book.SetSheetRow("Sheet1", "B4", &[]any{"Gold", 46455, 1}),
		book.SetSheetRow("Sheet1", "C5", &[]any{0.1 + 0.2, 2}),
		book.SetCellStyle("Sheet1", "C4", "C4", date),
		book.MergeCell("Sheet1", "B4", "B5"),
		book.SetCellHyperLink("Sheet1", "B3", "https://example.com/plans", "External"),
		book.SetColVisible("Sheet1", "D", false),
		book.SetCellValue("Margins", "A1", "secret"),
		book.SetSheetVisible("Margins", false))
	data, err := book.WriteToBuffer()
	check(t, err)
	expect(t, "a.xls", data.Bytes(),
		"# Sheet1\n\n| [Plan](https://example.com/plans) | From |\n|---|---|\n| Gold | 2027-03-09 |\n| Gold | 0.3 |")

	var locked bytes.Buffer
	check(t, book.Write(&locked, excelize.Options{Password: "x"}))
	refuse(t, "a.xlsx", locked.Bytes(), "password")
}

func TestXLSStringRunsOnInAnotherWidth(t *testing.T) {
	r := record{data: []byte{4, 0, 8, 1, 0, 'c', 'a'}, more: [][]byte{{1, 'f', 0, 0xe9, 0, 9, 9}, {9, 9, 1, 0, 0, 'x'}}}
	if first, second := r.countedText(), r.countedText(); first != "café" || second != "x" {
		t.Errorf("got %q and %q", first, second)
	}
}

func TestRefusals(t *testing.T) {
	var bomb bytes.Buffer
	w := zip.NewWriter(&bomb)
	_, err := w.CreateRaw(&zip.FileHeader{Name: "word/document.xml", UncompressedSize64: MaxUnpacked + 1})
	check(t, err, w.Close())
	refuse(t, "a.docx", bomb.Bytes(), "unpacks to more than the limit")
	refuse(t, "a.docx", bomb.Bytes()[:40], "damaged")
	refuse(t, "a.doc", []byte(`{\rtf1}`), "save it again")
	refuse(t, "a.pptx", nil, "only PDF")
	refuse(t, "a.txt", []byte("ok\ncaf\xe9"), "line 2")
	refuse(t, "a.md", []byte(" \n"), "no text")
	refuse(t, "a.csv", []byte(strings.Repeat("a,", 3000)+strings.Repeat("\n1,2", 3000)), "cells")

	large := filepath.Join(t.TempDir(), "large.txt")
	check(t, os.WriteFile(large, nil, 0o600), os.Truncate(large, MaxSize+1))
	if _, err := File(t.Context(), large); err == nil || !strings.Contains(err.Error(), "limit of 64 MB") {
		t.Errorf("got %v", err)
	}
}

func TestDamageGivesTextOrAnError(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, row := range dataset.Index(t, "documents") {
		original, err := Load(row["file"])
		check(t, err)
		for n := 0; n < 100 && (row["label"] == "doc" || row["label"] == "xls"); n++ {
			data := bytes.Clone(original)
			for range 20 {
				data[8+random.IntN(len(data)-8)] = byte(random.IntN(256))
			}
			if text, err := Text(t.Context(), row["file"], data, ""); (text == "") == (err == nil) {
				t.Errorf("%s: %q, %v", row["file"], text, err)
			}
		}
	}
}

func TestAFileThatFillsTheMemoryIsRefused(t *testing.T) {
	refuse(t, "a.csv", bytes.Repeat([]byte(","), 50<<20), "needs more than the limit of 1024 MB of memory")
	expect(t, "a.txt", []byte("still here"), "still here")
}
