package extract

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"unicode/utf16"

	"github.com/richardlehane/mscfb"
)

var errTooOld = errors.New("the file is from before Office 97; save it as DOCX or XLSX")

// readCompound reads the container of the binary Office formats (MS-CFB).
func readCompound(out *document, data []byte) error {
	file, err := mscfb.New(bytes.NewReader(data))
	if err != nil {
		return damaged(err)
	}
	streams := map[string][]byte{}
	for _, entry := range file.File {
		switch entry.Name {
		case "WordDocument", "0Table", "1Table", "Workbook", "Book", "EncryptedPackage":
			if len(entry.Path) > 0 || streams[entry.Name] != nil {
				continue // an embedded object's
			}
			streams[entry.Name], err = io.ReadAll(io.LimitReader(entry, int64(len(data))))
			if err != nil {
				return damaged(err)
			}
		}
	}
	switch {
	case streams["EncryptedPackage"] != nil:
		return errPassword
	case streams["WordDocument"] != nil:
		return readDOC(out, streams)
	case streams["Workbook"] != nil:
		return readXLS(out, streams["Workbook"])
	case streams["Book"] != nil:
		return errTooOld
	default:
		return errors.New("the file is neither a Word document nor an Excel workbook")
	}
}

func u16(data []byte, at int) int { return int(binary.LittleEndian.Uint16(data[at:])) }
func u32(data []byte, at int) int { return int(binary.LittleEndian.Uint32(data[at:])) }

func wideText(data []byte) string {
	units := make([]uint16, len(data)/2)
	for n := range units {
		units[n] = uint16(u16(data, 2*n))
	}
	return string(utf16.Decode(units))
}
