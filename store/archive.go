package store

import (
	"archive/zip"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// A backup is a ZIP file whose comment, which is the end of the file, is checksumLabel and then the SHA-256 of all
// that comes before the digits. ZIP's own checksums leave out names and headers. Backups of format 1 have no comment.
const (
	checksumLabel  = "Trunkline SHA-256 "
	checksumDigits = 2 * sha256.Size
)

var errDamaged = errors.New("is not a Trunkline backup, or is cut short or damaged")

func damaged(cause error) error { return fmt.Errorf("%w: %w", errDamaged, cause) }

// writeArchive packs the database in the folder snapshot, with the key and the recordings at a location.
func writeArchive(ctx context.Context, path, snapshot string, at Location) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	archive := zip.NewWriter(file)
	err = addFile(archive, snapshot, FileName, zip.Deflate)
	if at.Key == "" {
		err = errors.Join(err, addFile(archive, at.Dir, KeyFile, zip.Store))
	}
	if err != nil {
		return err
	}
	names, err := recordingNames(at.Dir)
	if err != nil {
		return err
	}
	for _, name := range names {
		err := addFile(archive, at.Dir, name, zip.Store)
		if err != nil && !errors.Is(err, fs.ErrNotExist) { // it may just have been erased
			return err
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	placeholder := checksumLabel + strings.Repeat("0", checksumDigits)
	if err := errors.Join(archive.SetComment(placeholder), archive.Close()); err != nil {
		return err
	}
	return errors.Join(writeChecksum(file), file.Sync())
}

func addFile(archive *zip.Writer, dir, name string, method uint16) error {
	file, err := os.Open(filepath.Join(dir, name))
	if err != nil {
		return err
	}
	defer file.Close()
	header := &zip.FileHeader{Name: name, Method: method, Modified: time.Now()}
	header.SetMode(0o600)
	entry, err := archive.CreateHeader(header)
	if err == nil {
		_, err = io.Copy(entry, file)
	}
	return err
}

func writeChecksum(file *os.File) error {
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	digits, err := checksum(file, size)
	if err == nil {
		_, err = file.WriteAt([]byte(digits), size-checksumDigits)
	}
	return err
}

func checksum(file io.ReaderAt, size int64) (string, error) {
	hash := sha256.New()
	_, err := io.Copy(hash, io.NewSectionReader(file, 0, size-checksumDigits))
	return hex.EncodeToString(hash.Sum(nil)), err
}

// unpack extracts a backup into a folder. The error wraps errDamaged if the backup is at fault.
func unpack(file io.ReaderAt, size int64, dir string) error {
	archive, err := checkedArchive(file, size)
	if err != nil {
		return damaged(err)
	}
	for _, entry := range archive.File {
		if strings.HasSuffix(entry.Name, "/") {
			continue
		}
		content, err := entry.Open()
		if err != nil {
			return damaged(err)
		}
		err = createFile(filepath.Join(dir, entry.Name), entryReader{content})
		content.Close()
		if err != nil {
			return err
		}
	}
	return nil
}

// entryReader tells the errors of reading an archive from those of writing its files.
type entryReader struct{ io.Reader }

func (r entryReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = damaged(err)
	}
	return n, err
}

// checkedArchive checks all of a backup but the entries' own checksums, which reading them checks.
func checkedArchive(file io.ReaderAt, size int64) (*zip.Reader, error) {
	archive, err := zip.NewReader(file, size)
	if err != nil {
		return nil, err
	}
	if err := checkEnd(file, size, archive.Comment); err != nil {
		return nil, err
	}
	for _, entry := range archive.File {
		if !filepath.IsLocal(entry.Name) || !namedTwice(file, entry) {
			return nil, fmt.Errorf("the name %q is wrong", entry.Name)
		}
	}
	if _, err := fs.Stat(archive, FileName); err != nil {
		return nil, errors.New("it has no " + FileName)
	}
	return archive, nil
}

// checkEnd checks the checksum, or else that the file ends where an archive without a comment does.
func checkEnd(file io.ReaderAt, size int64, comment string) error {
	const endRecordBytes, endRecordMark = 22, "PK\x05\x06"
	if !bytes.HasPrefix(readBefore(file, size, endRecordBytes+int64(len(comment))), []byte(endRecordMark)) {
		return errors.New("it goes on past its end")
	}
	if comment == "" {
		return nil
	}
	digits, err := checksum(file, size)
	if err == nil && comment != checksumLabel+digits {
		err = errors.New("its checksum is wrong")
	}
	return err
}

// namedTwice reports whether the name in the archive's directory is also in the header before the entry's content.
func namedTwice(file io.ReaderAt, entry *zip.File) bool {
	const roomForExtraFields = 256
	start, err := entry.DataOffset()
	if err != nil {
		return false
	}
	// The header ends with the name's length, the extra fields' length, the name and the extra fields.
	header := readBefore(file, start, int64(len(entry.Name))+roomForExtraFields)
	at := bytes.LastIndex(header, []byte(entry.Name))
	return at >= 4 && int(binary.LittleEndian.Uint16(header[at-4:])) == len(entry.Name)
}

// readBefore returns up to n bytes that end at an offset, and none if they cannot be read.
func readBefore(file io.ReaderAt, end, n int64) []byte {
	data := make([]byte, min(n, end))
	if _, err := file.ReadAt(data, end-int64(len(data))); err != nil {
		return nil
	}
	return data
}
