package extract

import (
	"cmp"
	"encoding/xml"
	"strconv"

	"trunkline/internal/plaintext"
)

// docx follows the elements of WordprocessingML (ECMA-376 part 1, §17).
type docx struct {
	story
	outer  *story // the one that waits for a text box or a note to end
	aside  int    // how many of those are open
	links  map[string]string
	styles styleSheet
	lists  map[string]*list
	notes  map[string]string // by the element that refers to one, and its id
	note   string            // the one that is being read
}

// story is a sequence of paragraphs and tables: the body, a text box or a note.
type story struct {
	flow
	paragraph, run style
	inRun, inText  bool
	inSettings     bool     // of the paragraph
	unmarked       bool     // the paragraph's own mark is deleted or hidden
	boxes          []string // that are anchored in the paragraph
	tables         int      // how many are open
	inner          struct{ row, column int }
	span           int // of the cell, in columns
	continued      bool
}

func readDOCX(out *document, p parts, main string) error {
	styles, stylesErr := readStyles(p)
	lists, listsErr := readLists(p)
	err := cmp.Or(stylesErr, listsErr)
	notes := map[string]string{}
	for _, name := range []string{"word/footnotes.xml", "word/endnotes.xml", main} {
		if err != nil {
			break
		}
		d := docx{story: story{flow: flow{out: out}}, styles: styles, lists: lists, notes: notes}
		d.links, err = p.targets(name)
		if err == nil {
			err = p.tokens(name, d.visit)
		}
	}
	return err
}

func (d *docx) visit(decoder *xml.Decoder, token xml.Token) error {
	switch t := token.(type) {
	case xml.StartElement:
		switch t.Name.Local {
		case "del", "moveFrom":
			d.unmarked = d.unmarked || d.inSettings
			return decoder.Skip()
		case "Fallback", "pPrChange", "rPrChange", "tcPrChange", "trPrChange": // earlier versions, and a second copy for old readers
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
	case !d.inText || !d.run.shows():
	case d.run.raised:
		d.write(raised(text))
	default:
		d.write(text)
	}
}

func (d *docx) start(e xml.StartElement) {
	switch name, setting := e.Name.Local, value(e, "val"); name {
	case "r":
		d.inRun, d.run = true, d.paragraph
	case "t", "instrText":
		d.inText = true
	case "tab", "br", "cr", "noBreakHyphen":
		if d.inRun {
			d.write(map[string]string{"tab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}[name])
		}
	case "p":
		d.beginParagraph()
	case "pPr":
		d.inSettings, d.run = true, style{}
	case "pStyle":
		d.styles.apply(&d.paragraph, setting, 0)
	case "rStyle":
		d.styles.apply(&d.run, setting, 0)
	case "numId", "ilvl", "outlineLvl":
		d.paragraph.apply(e)
	case "hyperlink":
		d.openField(`HYPERLINK "` + d.links[value(e, "id")] + `"`)
	case "fldSimple":
		d.openField(value(e, "instr"))
	case "fldChar":
		d.fieldMark(value(e, "fldCharType"))
	case "footnote", "endnote":
		d.note = name + "Reference" + value(e, "id")
		d.beginAside()
	case "txbxContent":
		d.beginAside()
	case "footnoteReference", "endnoteReference":
		d.cite(name + value(e, "id"))
	case "tbl", "tc", "gridBefore", "gridSpan", "vMerge":
		d.tablePart(name, setting)
	default:
		d.run.apply(e)
	}
}

// cite writes a note where it is referred to, so that it stays with what it qualifies.
func (d *docx) cite(note string) {
	if text := d.notes[note]; text != "" && d.run.shows() {
		d.write(" (" + text + ")")
		delete(d.notes, note)
	}
}

func (d *docx) beginAside() {
	d.aside++
	if d.aside == 1 {
		d.outer, d.story = new(d.story), story{flow: flow{out: &document{}}}
	}
}

// endAside returns the text of a box or a note. One within another is just part of that.
func (d *docx) endAside() string {
	d.aside--
	if d.aside > 0 {
		return ""
	}
	written := d.out
	d.story = *d.outer
	d.out.err = cmp.Or(d.out.err, written.err)
	return written.text.String()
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

// tablePart leaves a table within a table as the text of the outer one's cell.
func (d *docx) tablePart(name, setting string) {
	count, _ := strconv.Atoi(setting)
	switch {
	case name == "tbl":
		d.tables++
		d.inner.row, d.inner.column = 0, 0
	case name == "tc" && d.tables > 1:
		d.write(nestedCellSeparator(d.inner.row, d.inner.column))
		d.inner.column++
	case d.tables != 1:
	case name == "gridBefore":
		d.row = make([]string, min(max(count, 0), widestTable))
	case name == "gridSpan":
		d.span = count
	case name == "vMerge":
		d.continued = cmp.Or(setting, "continue") == "continue"
	}
}

func (d *docx) end(name string) {
	switch name {
	case "r":
		d.inRun = false
	case "t", "instrText":
		d.inText = false
	case "pPr":
		d.inSettings, d.unmarked = false, d.unmarked || d.run.hidden || d.paragraph.hidden
	case "hyperlink", "fldSimple":
		d.endField()
	case "footnote", "endnote":
		d.notes[d.note] = plaintext.OneLine(d.endAside())
	case "txbxContent":
		if text := d.endAside(); d.run.shows() {
			d.boxes = append(d.boxes, text)
		}
	case "p":
		d.closeParagraph()
	case "tc":
		if d.tables == 1 {
			d.closeCell()
		}
	case "tr":
		d.inner.row, d.inner.column = d.inner.row+1, 0
		if d.tables == 1 {
			d.endRow()
		}
	case "tbl":
		d.tables--
		if d.tables == 0 {
			d.endTable()
		}
	}
}

func (d *docx) closeParagraph() {
	if id := d.paragraph.list; id != "" && id != "0" && (d.hasText() || !d.unmarked) {
		d.label(d.lists[id].next(d.paragraph.depth), d.tables > 0)
	}
	if d.tables == 0 {
		d.endParagraph(d.paragraph.level)
	}
	for _, box := range d.boxes {
		if d.tables == 0 {
			d.out.paragraph(box)
		} else {
			d.write(" " + box)
		}
	}
	d.paragraph, d.boxes, d.unmarked = style{}, nil, false
}

// widestTable is Word's own limit on columns.
const widestTable = 63

func (d *docx) closeCell() {
	d.endCell()
	if column, above := len(d.row)-1, len(d.rows)-1; d.continued && above >= 0 && column < len(d.rows[above]) {
		d.row[column] = d.rows[above][column]
	}
	rest := joined
	if plaintext.OneLine(d.row[len(d.row)-1]) == "" {
		rest = ""
	}
	for ; d.span > 1 && len(d.row) < widestTable; d.span-- {
		d.row = append(d.row, rest)
	}
	d.span, d.continued = 0, false
}
