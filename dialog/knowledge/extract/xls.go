package extract

import (
	"bytes"
	"encoding/binary"
	"math"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Records of an Excel 97 workbook (MS-XLS §2.3).
const (
	recFormula   = 0x006
	recEnd       = 0x00a
	recDate1904  = 0x022
	recPassword  = 0x02f
	recFont      = 0x031
	recContinue  = 0x03c
	recColumns   = 0x07d
	recSheet     = 0x085
	recShortRun  = 0x0bd
	recRichLabel = 0x0d6
	recStyle     = 0x0e0
	recMerged    = 0x0e5
	recStrings   = 0x0fc
	recShared    = 0x0fd
	recLink      = 0x1b8
	recNumber    = 0x203
	recLabel     = 0x204
	recBoolean   = 0x205
	recResult    = 0x207
	recRow       = 0x208
	recShort     = 0x27e
	recFormat    = 0x41e
	recBegin     = 0x809

	excel97 = 0x600
)

type workbook struct {
	shared  []string
	formats map[int]string // the workbook's own number formats
	styles  []int          // each style's number format
	fonts   []fontStyle
	looks   []fontStyle // each style's
	sheets  []record
	// scratch holds one cell, so that numbers are written as they are for XLSX.
	scratch       *excelize.File
	scratchStyles map[int]int
}

func readXLS(out *document, stream []byte) error {
	if u16(stream, 4) != excel97 {
		return errTooOld
	}
	w := workbook{formats: map[int]string{}, scratch: excelize.NewFile(cellOptions), scratchStyles: map[int]int{}}
	defer w.scratch.Close()
	for r := range records(stream) {
		if r.kind == recPassword {
			return errPassword
		}
		w.readGlobal(r)
	}
	seen := map[int]bool{}
	for _, sheet := range w.sheets {
		start, hidden, isCells := u32(sheet.data, 0), sheet.data[4]&3 != 0, sheet.data[5] == 0
		if !hidden && isCells && !seen[start] {
			seen[start] = true
			w.readSheet(stream[start:]).writeSheet(out, sheet.from(7).text(int(sheet.data[6])))
		}
	}
	return nil
}

func (w *workbook) readGlobal(r record) {
	switch r.kind {
	case recSheet:
		w.sheets = append(w.sheets, r)
	case recFormat:
		w.formats[u16(r.data, 0)] = r.from(2).countedText()
	case recFont:
		const struck, bold, skipped = 8, 700, 4 // no font has the index 4
		if len(w.fonts) == skipped {
			w.fonts = append(w.fonts, fontStyle{})
		}
		w.fonts = append(w.fonts, fontStyle{bold: u16(r.data, 6) >= bold, struck: r.data[2]&struck != 0})
	case recStyle:
		w.styles, w.looks = append(w.styles, u16(r.data, 2)), append(w.looks, lookAt(w.fonts, u16(r.data, 0)))
	case recDate1904:
		_ = w.scratch.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: new(r.data[0] == 1)})
	case recStrings:
		for texts := r.from(8); len(w.shared) < u32(r.data, 4) && len(texts.data)+len(texts.more) > 0; {
			w.shared = append(w.shared, texts.countedText())
		}
	}
}

func lookAt(looks []fontStyle, index int) fontStyle {
	if index >= len(looks) {
		return fontStyle{}
	}
	return looks[index]
}

func (w *workbook) readSheet(stream []byte) *grid {
	cells := newGrid()
	set := func(row, column, style int, text string) {
		cells.set(row, column, text)
		cells.style(row, column, lookAt(w.looks, style))
	}
	var formula []byte // whose text is in the next result record
	for r := range records(stream) {
		switch r.kind {
		case recShared, recLabel, recRichLabel, recNumber, recShort, recBoolean, recFormula:
			set(u16(r.data, 0), u16(r.data, 2), u16(r.data, 4), w.cellText(r))
			formula = r.data
		case recResult:
			set(u16(formula, 0), u16(formula, 2), u16(formula, 4), r.countedText())
		case recShortRun:
			for n := range (len(r.data) - 6) / 6 {
				style := u16(r.data, 4+6*n)
				set(u16(r.data, 0), u16(r.data, 2)+n, style, w.number(style, shortNumber(u32(r.data, 6+6*n))))
			}
		case recMerged:
			for n := range u16(r.data, 0) {
				cells.merge(areaAt(r.data, 2+8*n))
			}
		case recLink:
			cells.link(areaAt(r.data, 0), linkAddress(r.data))
		case recRow:
			cells.hiddenRows[u16(r.data, 0)] = r.data[12]&0x20 != 0
		case recColumns:
			for column := u16(r.data, 0); column <= min(u16(r.data, 2), 255); column++ {
				cells.hiddenColumns[column] = r.data[8]&1 != 0
			}
		}
	}
	return cells
}

func areaAt(data []byte, at int) area {
	return area{u16(data, at), u16(data, at+2), u16(data, at+4), u16(data, at+6)}
}

func (w *workbook) cellText(r record) string {
	const notANumber = 0xffff
	style, content := u16(r.data, 4), r.data[6:]
	truth := map[byte]string{0: "FALSE", 1: "TRUE"}
	switch {
	case r.kind == recShared:
		return w.shared[u32(content, 0)]
	case r.kind == recLabel || r.kind == recRichLabel:
		return r.from(6).countedText()
	case r.kind == recShort:
		return w.number(style, shortNumber(u32(content, 0)))
	case r.kind == recBoolean && content[1] == 0:
		return truth[content[0]]
	case r.kind == recNumber, r.kind == recFormula && u16(content, 6) != notANumber:
		return w.number(style, math.Float64frombits(binary.LittleEndian.Uint64(content)))
	case r.kind == recFormula && content[0] == 1:
		return truth[content[2]]
	default:
		return ""
	}
}

// shortNumber decodes an RK number: 30 bits of an integer or a float, perhaps in hundredths.
func shortNumber(bits int) float64 {
	n := math.Float64frombits(uint64(bits&^3) << 32)
	if bits&2 != 0 {
		n = float64(int32(bits) >> 2)
	}
	if bits&1 != 0 {
		return n / 100
	}
	return n
}

// number writes a number as its cell shows it. The scratch cell's name is always valid, so nothing here fails.
func (w *workbook) number(style int, n float64) string {
	format := w.styles[style]
	id, known := w.scratchStyles[format]
	if !known {
		wanted := excelize.Style{NumFmt: format}
		if custom := w.formats[format]; custom != "" {
			wanted = excelize.Style{CustomNumFmt: &custom}
		}
		id, _ = w.scratch.NewStyle(&wanted)
		w.scratchStyles[format] = id
	}
	_ = w.scratch.SetCellFloat("Sheet1", "A1", n, -1, 64)
	_ = w.scratch.SetCellStyle("Sheet1", "A1", "A1", id)
	text, _ := w.scratch.GetCellValue("Sheet1", "A1")
	return text
}

// linkAddress finds the URL moniker in a hyperlink by its class id (MS-OSHARED §2.3.7.6).
func linkAddress(data []byte) string {
	_, moniker, found := bytes.Cut(data, []byte("\xe0\xc9\xea\x79\xf9\xba\xce\x11\x8c\x82\x00\xaa\x00\x4b\xa9\x0b"))
	if !found {
		return ""
	}
	address, _, _ := strings.Cut(wideText(moniker[4:]), "\x00")
	return address
}
