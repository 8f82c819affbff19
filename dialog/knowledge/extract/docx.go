package extract

import (
	"cmp"
	"encoding/xml"
	"strconv"
	"strings"
)

// docx follows the elements of WordprocessingML (ECMA-376 part 1, §17).
type docx struct {
	flow
	links    map[string]string
	headings map[string]int // levels, by style id

	level          int
	listed, hidden bool
	superscript    bool
	inRun, inText  bool
	tables         int // how many are open
	span           int // of the cell, in columns
	continued      bool
}

func readDOCX(out *document, p parts, main string) error {
	headings, err := headingStyles(p)
	for _, name := range []string{main, "word/footnotes.xml", "word/endnotes.xml"} {
		if err != nil {
			break
		}
		d := docx{flow: flow{out: out}, headings: headings}
		if d.links, err = p.targets(name); err == nil {
			err = p.tokens(name, d.visit)
		}
	}
	return err
}

// headingStyles goes by styles' names, which unlike their ids are the same in every language.
func headingStyles(p parts) (map[string]int, error) {
	levels, id := map[string]int{}, ""
	return levels, p.walk("word/styles.xml", func(e xml.StartElement) {
		switch name := strings.ToLower(value(e, "val")); {
		case e.Name.Local == "style":
			id = value(e, "styleId")
		case e.Name.Local == "name" && name == "title":
			levels[id] = 1
		case e.Name.Local == "name" && strings.HasPrefix(name, "heading "):
			levels[id], _ = strconv.Atoi(name[len("heading "):])
		}
	})
}

func (d *docx) visit(decoder *xml.Decoder, token xml.Token) error {
	switch t := token.(type) {
	case xml.StartElement:
		switch t.Name.Local {
		case "del", "moveFrom", "Fallback", "pPrChange", "rPrChange", "tcPrChange": // earlier versions, and a second copy for old readers
			return decoder.Skip()
		}
		d.start(t)
	case xml.EndElement:
		d.end(t.Name.Local)
	case xml.CharData:
		d.characters(string(t))
	}
	return nil
}

func (d *docx) characters(text string) {
	switch {
	case !d.inText || d.hidden:
	case d.superscript:
		d.write(raised(text))
	default:
		d.write(text)
	}
}

func (d *docx) start(e xml.StartElement) {
	switch setting := value(e, "val"); e.Name.Local {
	case "r":
		d.inRun, d.hidden, d.superscript = true, false, false
	case "t", "instrText":
		d.inText = true
	case "vanish", "strike", "dstrike":
		d.hidden = d.hidden || setting != "0" && setting != "false" && setting != "off"
	case "vertAlign":
		d.superscript = setting == "superscript"
	case "tab", "br", "cr", "noBreakHyphen":
		if d.inRun {
			d.write(map[string]string{"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}[e.Name.Local])
		}
	case "p":
		d.write(" ") // a text box's paragraph lies within another
		d.inRun = false
	case "pStyle":
		d.level = d.headings[setting]
	case "numId":
		d.listed = setting != "0"
	case "hyperlink":
		d.openField(`HYPERLINK "` + d.links[value(e, "id")] + `"`)
	case "fldSimple":
		d.openField(value(e, "instr"))
	case "fldChar":
		d.fieldMark(value(e, "fldCharType"))
	case "tbl":
		d.tables++
	case "gridSpan", "vMerge":
		d.cellSetting(e.Name.Local, setting)
	}
}

func (d *docx) openField(instruction string) {
	d.beginField()
	d.write(instruction)
	d.showField()
}

func (d *docx) fieldMark(kind string) {
	switch kind {
	case "begin":
		d.beginField()
	case "separate":
		d.showField()
	case "end":
		d.endField()
	}
}

func (d *docx) cellSetting(name, setting string) {
	switch {
	case d.tables != 1:
	case name == "gridSpan":
		d.span, _ = strconv.Atoi(setting)
	default:
		d.continued = cmp.Or(setting, "continue") == "continue"
	}
}

// end leaves a table within a table as the text of the outer one's cell.
func (d *docx) end(name string) {
	switch name {
	case "r":
		d.inRun = false
	case "t", "instrText":
		d.inText = false
	case "hyperlink", "fldSimple":
		d.endField()
	case "p":
		if d.tables == 0 {
			d.endParagraph(d.level, d.listed)
		}
		d.level, d.listed = 0, false
	case "tc":
		if d.tables == 1 {
			d.closeCell()
		}
	case "tr":
		if d.tables == 1 {
			d.endRow()
		}
	case "tbl":
		if d.tables--; d.tables == 0 {
			d.endTable()
		}
	}
}

// widestTable is Word's own limit on columns.
const widestTable = 63

func (d *docx) closeCell() {
	d.endCell()
	if column, above := len(d.row)-1, len(d.rows)-1; d.continued && above >= 0 && column < len(d.rows[above]) {
		d.row[column] = d.rows[above][column]
	}
	for ; d.span > 1 && len(d.row) < widestTable; d.span-- {
		d.endCell()
	}
	d.span, d.continued = 0, false
}
