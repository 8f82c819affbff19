package store

import (
	"crypto/cipher"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// Recordings keeps the encrypted recordings of calls in the data folder.
type Recordings struct {
	dir  string // the data folder
	keys *keyring
}

// RecordingsDir is the folder of recordings within the data folder. It has a folder for each day, in UTC.
const RecordingsDir = "recordings"

const recordingSuffix = ".wav.sealed"

// A recording's file is a seal header and then blocks, of which only the last may be short. A block
// is a random nonce and its bytes under AES-256-GCM, tied to its position; any can be read or rewritten alone.
const (
	blockBytes    = 16 << 10
	blockOverhead = nonceBytes + 16
)

// Recording is an encrypted file that is read and written as if it were not. One goroutine uses it.
type Recording struct {
	file         *os.File
	writable     bool
	aead         cipher.AEAD
	formerKey    bool   // aead is of a key that has been replaced
	size, offset int64  // in clear
	buffer       []byte // for one block, sealed or opened in place
}

func (rs Recordings) path(c Conversation) string {
	return filepath.Join(rs.dir, RecordingsDir, c.Started.UTC().Format(time.DateOnly), filepath.Base(c.ID)+recordingSuffix)
}

// Create starts the recording of a conversation.
func (rs Recordings) Create(c Conversation) (*Recording, error) {
	path := rs.path(c)
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	return rs.start(file)
}

// start makes a recording of an empty file. If it fails, it closes and removes the file.
func (rs Recordings) start(file *os.File) (*Recording, error) {
	sealer := rs.keys.newSealer()
	if _, err := file.Write(sealer.header[:]); err != nil {
		return nil, errors.Join(err, file.Close(), os.Remove(file.Name()))
	}
	return &Recording{file: file, writable: true, aead: sealer.aead, buffer: make([]byte, blockBytes+blockOverhead)}, nil
}

// Has reports whether a conversation's recording is in the data folder.
func (rs Recordings) Has(c Conversation) bool {
	_, err := os.Stat(rs.path(c))
	return err == nil
}

// Open opens a conversation's WAV file for reading. The error is ErrNotFound if there is none.
func (rs Recordings) Open(c Conversation) (*Recording, error) {
	r, err := rs.openFile(rs.path(c))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNotFound
	}
	return r, err
}

// openFile opens a recording for reading. The error is errSeal if no key opens any block of it.
func (rs Recordings) openFile(path string) (*Recording, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	r := &Recording{file: file, buffer: make([]byte, blockBytes+blockOverhead)}
	if err := r.findKey(rs.keys); err != nil {
		file.Close()
		return nil, err
	}
	return r, nil
}

func (rs Recordings) readable(path string) bool {
	r, err := rs.openFile(path)
	return err == nil && r.Close() == nil
}

// findKey reads the file's size and header, and tries the keys on one block after another, since some may be damaged.
func (r *Recording) findKey(keys *keyring) error {
	end, err := r.file.Seek(0, io.SeekEnd)
	if err != nil {
		return err
	}
	header := make([]byte, sealHeader)
	if _, err := r.file.ReadAt(header, 0); err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	if end < sealHeader || header[0] != sealVersion {
		return errSeal
	}
	whole, rest := (end-sealHeader)/(blockBytes+blockOverhead), (end-sealHeader)%(blockBytes+blockOverhead)
	r.size = whole*blockBytes + max(0, rest-blockOverhead)
	for block := int64(0); block == 0 || block*blockBytes < r.size; block++ {
		for aead, former := range keys.ciphersFor(header) {
			r.aead, r.formerKey = aead, former
			if _, err := r.load(block); !errors.Is(err, errSeal) {
				return err
			}
		}
	}
	return errSeal
}

// recordingNames returns the paths, within a data folder, of its recordings.
func recordingNames(dir string) (names []string, err error) {
	err = fs.WalkDir(os.DirFS(dir), RecordingsDir, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case errors.Is(err, fs.ErrNotExist): // there may be none, or retention has just removed a day
			return nil
		case err != nil:
			return err
		case entry.IsDir() && name != RecordingsDir && !isDay(entry.Name()): // such as a volume's unreadable lost+found
			return fs.SkipDir
		case strings.HasSuffix(name, recordingSuffix):
			names = append(names, name)
		}
		return nil
	})
	return names, err
}

func isDay(name string) bool {
	_, err := time.Parse(time.DateOnly, name)
	return err == nil
}

// Read reads at most to the end of a block.
func (r *Recording) Read(p []byte) (int, error) {
	if r.offset >= r.size {
		return 0, io.EOF
	}
	plain, err := r.load(r.offset / blockBytes)
	if err != nil {
		return 0, err
	}
	n := copy(p, plain[r.offset%blockBytes:])
	r.offset += int64(n)
	return n, nil
}

// Write hands p to the operating system before it returns. A gap past the end is filled with zeros.
func (r *Recording) Write(p []byte) (written int, err error) {
	if gap := r.offset - r.size; gap > 0 {
		r.offset = r.size
		if _, err := r.Write(make([]byte, gap)); err != nil {
			return 0, err
		}
	}
	for written < len(p) {
		block, at := r.offset/blockBytes, int(r.offset%blockBytes)
		plain, err := r.load(block)
		if err != nil {
			return written, err
		}
		n := copy(plain[at:blockBytes], p[written:])
		if err := r.save(block, plain[:max(len(plain), at+n)]); err != nil {
			return written, err
		}
		written, r.offset = written+n, r.offset+int64(n)
		r.size = max(r.size, r.offset)
	}
	return written, nil
}

// Seek sets the position of the next Read or Write.
func (r *Recording) Seek(offset int64, whence int) (int64, error) {
	switch whence {
	case io.SeekCurrent:
		offset += r.offset
	case io.SeekEnd:
		offset += r.size
	}
	if offset < 0 {
		return 0, os.ErrInvalid
	}
	r.offset = offset
	return offset, nil
}

// Close closes the file. What was written is on the disk when it returns.
func (r *Recording) Close() error {
	if !r.writable {
		return r.file.Close()
	}
	return errors.Join(r.file.Sync(), r.file.Close(), syncFolder(filepath.Dir(r.file.Name())))
}

// load opens a block in the buffer, after the nonce. The block after the last is empty.
func (r *Recording) load(block int64) ([]byte, error) {
	nonce, body := r.buffer[:nonceBytes], r.buffer[nonceBytes:]
	length := min(r.size-block*blockBytes, blockBytes)
	if length == 0 {
		return body[:0], nil
	}
	if _, err := r.file.ReadAt(r.buffer[:length+blockOverhead], blockOffset(block)); err != nil {
		return nil, err
	}
	plain, err := r.aead.Open(body[:0], nonce, body[:length+blockOverhead-nonceBytes], blockLabel(block))
	if err != nil {
		return nil, errSeal
	}
	return plain, nil
}

// save seals and writes what load returned.
func (r *Recording) save(block int64, plain []byte) error {
	nonce := r.buffer[:nonceBytes]
	rand.Read(nonce)
	sealed := r.aead.Seal(plain[:0], nonce, plain, blockLabel(block))
	_, err := r.file.WriteAt(r.buffer[:nonceBytes+len(sealed)], blockOffset(block))
	return err
}

func blockOffset(block int64) int64 { return sealHeader + block*(blockBytes+blockOverhead) }

func blockLabel(block int64) []byte { return binary.BigEndian.AppendUint64(nil, uint64(block)) }
