package extract

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"
)

// cellOptions write a date that would follow the reader's locale in the one way that is never misread.
var cellOptions = excelize.Options{ShortDatePattern: "yyyy-mm-dd", UnzipSizeLimit: MaxUnpacked, UnzipXMLSizeLimit: MaxUnpacked}

func readXLSX(out *document, p parts, main string, data []byte) error {
	book, err := excelize.OpenReader(bytes.NewReader(data), cellOptions)
	if err != nil {
		return damaged(err)
	}
	defer book.Close()
	targets, err := p.targets(main)
	if err != nil {
		return err
	}
	rich, err := readRichTexts(p)
	if err != nil {
		return err
	}
	looks := map[string]fontStyle{}
	var sheets []xml.StartElement
	err = p.walk(main, func(e xml.StartElement) {
		isCells := strings.Contains(targets[value(e, "id")], "worksheets/")
		if e.Name.Local == "sheet" && isCells && cmp.Or(value(e, "state"), "visible") == "visible" {
			sheets = append(sheets, e.Copy())
		}
	})
	for n := 0; n < len(sheets) && err == nil && out.err == nil; n++ {
		name := value(sheets[n], "name")
		part, absolute := strings.CutPrefix(targets[value(sheets[n], "id")], "/")
		if !absolute {
			part = path.Join(path.Dir(main), part)
		}
		sheet := layout{grid: newGrid(), book: book, rich: rich, looks: looks}
		err = sheet.read(p, part, name)
		sheet.writeSheet(out, name)
	}
	return err
}

func (l *layout) read(p parts, part, name string) (err error) {
	if err := readCells(l.grid, l.book, name); err != nil {
		return err
	}
	l.targets, err = p.targets(part)
	if err != nil {
		return err
	}
	return p.tokens(part, l.visit)
}

func readCells(cells *grid, book *excelize.File, sheet string) error {
	rows, err := book.Rows(sheet)
	if err != nil {
		return damaged(err)
	}
	defer rows.Close()
	for row := 0; rows.Next() && !cells.full(); row++ {
		texts, err := rows.Columns()
		if err != nil {
			return damaged(err)
		}
		for column, text := range texts {
			cells.set(row, column, text)
		}
	}
	if err := rows.Error(); err != nil {
		return damaged(err)
	}
	return nil
}
