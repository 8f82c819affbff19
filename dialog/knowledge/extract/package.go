package extract

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
)

// parts is an Office Open XML package (ECMA-376 part 2): a zip archive of XML files.
type parts struct{ archive *zip.Reader }

// OpenZip opens a zip archive that unpacks to no more than MaxUnpacked.
func OpenZip(data []byte) (*zip.Reader, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, damaged(err)
	}
	// The zip reader fails on an entry that is longer than it declares.
	var unpacked uint64
	for _, file := range archive.File {
		unpacked += min(file.UncompressedSize64, MaxUnpacked+1)
		if unpacked > MaxUnpacked {
			return nil, fmt.Errorf("the file unpacks to more than the limit of %d MB", MaxUnpacked>>20)
		}
	}
	return archive, nil
}

func readPackage(out *document, data []byte) error {
	archive, err := OpenZip(data)
	if err != nil {
		return err
	}
	p := parts{archive}
	main := ""
	err = p.walk("_rels/.rels", func(e xml.StartElement) {
		if strings.HasSuffix(value(e, "Type"), "/officeDocument") {
			main = strings.TrimPrefix(value(e, "Target"), "/")
		}
	})
	switch {
	case err != nil:
		return err
	case strings.HasPrefix(main, "word/"):
		return readDOCX(out, p, main)
	case strings.HasPrefix(main, "xl/") && strings.HasSuffix(main, ".xml"):
		return readXLSX(out, p, main, data)
	default:
		return errors.New("the file is neither a Word document nor an Excel workbook; save it as DOCX or XLSX")
	}
}

// tokens passes each token of a part to visit. A missing part has none.
func (p parts) tokens(name string, visit func(*xml.Decoder, xml.Token) error) error {
	file, err := p.archive.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return damaged(err)
	}
	defer file.Close()
	decoder := xml.NewDecoder(file)
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err == nil {
			err = visit(decoder, token)
		}
		if err != nil {
			return damaged(err)
		}
	}
}

// walk passes each element of a part to visit.
func (p parts) walk(name string, visit func(xml.StartElement)) error {
	return p.tokens(name, func(_ *xml.Decoder, token xml.Token) error {
		if element, ok := token.(xml.StartElement); ok {
			visit(element)
		}
		return nil
	})
}

// targets returns what a part refers to, by relationship id.
func (p parts) targets(name string) (map[string]string, error) {
	targets := map[string]string{}
	return targets, p.walk(path.Join(path.Dir(name), "_rels", path.Base(name)+".rels"), func(e xml.StartElement) {
		targets[value(e, "Id")] = value(e, "Target")
	})
}

func value(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}
