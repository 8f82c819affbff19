package extract

import (
	"cmp"
	"encoding/xml"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// uncalculated stands for a formula in a file that a program wrote, and no spreadsheet has saved since.
const uncalculated = "[formula without a saved result]"

// richText is a string whose parts have their own fonts.
type richText struct {
	Runs []struct {
		Text   string   `xml:"t"`
		Strike *setting `xml:"rPr>strike"`
		Align  setting  `xml:"rPr>vertAlign"`
	} `xml:"r"`
}

type setting struct {
	Value string `xml:"val,attr"`
}

func (r *richText) shown() string {
	var text strings.Builder
	for _, run := range r.Runs {
		switch {
		case run.Strike != nil && isOn(run.Strike.Value):
		case run.Align.Value == "superscript":
			text.WriteString(raised(run.Text))
		default:
			text.WriteString(run.Text)
		}
	}
	return strings.ReplaceAll(text.String(), "_x000D_", "")
}

// readRichTexts returns those of the shared strings that have parts, by their index.
func readRichTexts(p parts) (map[string]string, error) {
	texts, index := map[string]string{}, 0
	return texts, p.tokens("xl/sharedStrings.xml", func(decoder *xml.Decoder, token xml.Token) error {
		e, ok := token.(xml.StartElement)
		if !ok || e.Name.Local != "si" {
			return nil
		}
		var text richText
		err := decoder.DecodeElement(&text, &e)
		if len(text.Runs) > 0 {
			texts[strconv.Itoa(index)] = text.shown()
		}
		index++
		return err
	})
}

// layout applies to a sheet's cells what the library leaves out, or would search the whole sheet for at each cell.
type layout struct {
	*grid
	book    *excelize.File
	rich    map[string]string
	looks   map[string]fontStyle // by style
	targets map[string]string

	nextColumn  int // columns are listed in order
	row, column int // of the present cell, counted from 1
	kind        string
	fontStyle   fontStyle
	unsaved     bool
}

func (l *layout) visit(decoder *xml.Decoder, token xml.Token) error {
	if end, ok := token.(xml.EndElement); ok && end.Name.Local == "c" {
		l.endCell()
	}
	e, _ := token.(xml.StartElement)
	switch e.Name.Local {
	case "col":
		first, _ := strconv.Atoi(value(e, "min"))
		last, _ := strconv.Atoi(value(e, "max"))
		for l.nextColumn = max(l.nextColumn, first-1); l.nextColumn < min(last, excelize.MaxColumns); l.nextColumn++ {
			l.hiddenColumns[l.nextColumn], _ = strconv.ParseBool(value(e, "hidden"))
		}
	case "row":
		number, _ := strconv.Atoi(value(e, "r"))
		l.row, l.column = cmp.Or(number, l.row+1), 0
		if hidden, _ := strconv.ParseBool(value(e, "hidden")); hidden && l.row <= len(l.rows) {
			l.hiddenRows[l.row-1] = true
		}
	case "c":
		column, _, _ := excelize.CellNameToCoordinates(value(e, "r"))
		l.column, l.kind, l.fontStyle, l.unsaved = max(column, l.column+1), value(e, "t"), l.lookOf(value(e, "s")), false
	case "f":
		l.unsaved = l.kind != "str"
	case "v":
		return l.readValue(decoder)
	case "is":
		var text richText
		if err := decoder.DecodeElement(&text, &e); err != nil || len(text.Runs) == 0 {
			return err
		}
		l.setRich(text.shown())
	case "hyperlink":
		l.link(areaOf(value(e, "ref")), l.targets[value(e, "id")])
	case "mergeCell":
		l.merge(areaOf(value(e, "ref")))
	}
	return nil
}

func (l *layout) readValue(decoder *xml.Decoder) error {
	token, err := decoder.Token()
	if saved, ok := token.(xml.CharData); ok {
		l.unsaved = false
		if text, isRich := l.rich[string(saved)]; isRich && l.kind == "s" {
			l.setRich(text)
		}
	}
	return err
}

// setRich lets the parts of a text, and not its cell, say what is struck out.
func (l *layout) setRich(text string) {
	l.set(l.row-1, l.column-1, text)
	l.fontStyle.struck = false
}

func (l *layout) endCell() {
	if l.unsaved && l.row <= len(l.rows) {
		l.set(l.row-1, l.column-1, uncalculated)
	}
	l.style(l.row-1, l.column-1, l.fontStyle)
}

func (l *layout) lookOf(style string) fontStyle {
	found, known := l.looks[style]
	if !known {
		id, _ := strconv.Atoi(style)
		if s, err := l.book.GetStyle(id); err == nil && s.Font != nil {
			found = fontStyle{bold: s.Font.Bold, struck: s.Font.Strike}
		}
		l.looks[style] = found
	}
	return found
}

// areaOf reads "B2" or "B2:C5".
func areaOf(reference string) area {
	first, last, _ := strings.Cut(reference, ":")
	left, top, _ := excelize.CellNameToCoordinates(first)
	right, bottom, _ := excelize.CellNameToCoordinates(cmp.Or(last, first))
	return area{top - 1, bottom - 1, left - 1, right - 1}
}
