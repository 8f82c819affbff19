package extract

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestWordListsKeepTheirNumbers(t *testing.T) {
	level := func(depth int, format, pattern string) string {
		return fmt.Sprintf(`<lvl ilvl="%d"><start val="1"/><numFmt val=%q/><lvlText val=%q/></lvl>`, depth, format, pattern)
	}
	item := func(list, depth int, text string) string {
		return fmt.Sprintf(`<p><pPr><numPr><ilvl val="%d"/><numId val="%d"/></numPr></pPr><r><t>%s</t></r></p>`, depth, list, text)
	}
	heading := func(text string) string { return `<p><pPr><pStyle val="H"/></pPr><r><t>` + text + `</t></r></p>` }
	expect(t, "a.docx", archive(t, map[string]string{
		"_rels/.rels":     `<Rs><R Type="x/officeDocument" Target="word/document.xml"/></Rs>`,
		"word/styles.xml": `<styles><style styleId="H"><name val="heading 1"/><numPr><numId val="1"/></numPr></style></styles>`,
		"word/numbering.xml": `<numbering><abstractNum abstractNumId="0">` + level(0, "decimal", "%1") + level(1, "decimal", "%1.%2") + level(2, "lowerLetter", "(%3)") + `</abstractNum>
			<abstractNum abstractNumId="1">` + level(0, "upperRoman", "%1.") + level(1, "bullet", "o") + `</abstractNum>
			<num numId="1"><abstractNumId val="0"/></num><num numId="2"><abstractNumId val="1"/></num>
			<num numId="3"><abstractNumId val="1"/><lvlOverride ilvl="0"><startOverride val="9"/></lvlOverride></num></numbering>`,
		"word/document.xml": `<document>` + heading("Fees") + item(1, 1, "Due") + item(1, 2, "monthly") + item(1, 2, "in advance") +
			`<p><pPr><numPr><ilvl val="1"/><numId val="1"/></numPr><rPr><del/></rPr></pPr><del><r><delText>Gone</delText></r></del></p>` +
			item(1, 1, "Late") + item(1, 2, "interest") + heading("Notice") + item(1, 1, "In writing") +
			item(2, 0, "Ring") + item(2, 1, "or write") + item(3, 0, "Wait") + item(7, 0, "Undefined") +
			`<tbl><tr><tc>` + item(0, 0, "Step") + `</tc><tc>` + item(0, 0, "Do") + `</tc></tr>
			<tr><tc>` + item(3, 0, "") + `</tc><tc>` + item(2, 1, "Pay") + item(1, 2, "now") + `</tc></tr></tbl></document>`,
	}), blocks("# 1 Fees", "1.1 Due", "(a) monthly", "(b) in advance", "1.2 Late", "(a) interest", "# 2 Notice", "2.1 In writing",
		"I. Ring", "- or write", "IX. Wait", "- Undefined", markdown("Step|Do", "X.|Pay (a) now")))
}

func TestDOCListsAreCountedByStyleAndRestarted(t *testing.T) {
	record := func(size int, fields map[int]byte) []byte {
		data := make([]byte, size)
		for at, b := range fields {
			data[at] = b
		}
		return data
	}
	const id, style = 7, 1
	level := slices.Concat(record(levelSize, map[int]byte{0: 1, 4: 4, 25: 2}), []byte{0, 0})
	level, _ = binary.Append(level, binary.LittleEndian, []uint16{2, 0, ')'})
	lists := readDocLists(slices.Concat([]byte{1, 0}, record(definitionSize, map[int]byte{0: id, 8: style, 26: 1}), level),
		slices.Concat([]byte{2, 0, 0, 0}, record(listSize, map[int]byte{0: id}), record(listSize, map[int]byte{0: id, 12: 1}),
			make([]byte, 8), record(overrideSize, map[int]byte{0: 5, 4: 0x10})))
	var labels []string
	for _, f := range []format{{list: 1, setsList: true}, {style: style}, {style: style, setsList: true}, {}, {list: 2, setsList: true}, {list: 2, setsList: true}} {
		labels = append(labels, lists.label(f))
	}
	if got := strings.Join(labels, ","); got != "a),b),,,e),f)" {
		t.Errorf("got %s", got)
	}
}
