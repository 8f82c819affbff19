package extract

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"path"
	"strconv"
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
		var cells grid
		if err = readCells(&cells, book, name); err == nil {
			err = readLayout(&cells, p, part)
		}
		cells.writeSheet(out, name)
	}
	return err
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

// readLayout applies links, merged cells and hidden columns. The library would search every link for each cell.
func readLayout(cells *grid, p parts, part string) error {
	targets, err := p.targets(part)
	if err != nil {
		return err
	}
	hidden := map[int]bool{}
	defer cells.hide(hidden)
	next := 0 // columns are listed in order
	return p.walk(part, func(e xml.StartElement) {
		switch e.Name.Local {
		case "hyperlink":
			cells.link(areaOf(value(e, "ref")), targets[value(e, "id")])
		case "mergeCell":
			cells.merge(areaOf(value(e, "ref")))
		case "col":
			first, _ := strconv.Atoi(value(e, "min"))
			last, _ := strconv.Atoi(value(e, "max"))
			for next = max(next, first-1); next < min(last, excelize.MaxColumns); next++ {
				hidden[next], _ = strconv.ParseBool(value(e, "hidden"))
			}
		}
	})
}

// areaOf reads "B2" or "B2:C5".
func areaOf(reference string) area {
	first, last, _ := strings.Cut(reference, ":")
	left, top, _ := excelize.CellNameToCoordinates(first)
	_, bottom, _ := excelize.CellNameToCoordinates(cmp.Or(last, first))
	return area{top - 1, bottom - 1, left - 1}
}
