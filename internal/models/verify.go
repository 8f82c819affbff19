package models

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"
)

var (
	errMissing = errors.New("is missing")
	errDamaged = errors.New("is damaged (wrong checksum)")
)

// settled is how old a file must be before its times prove that it is
// unchanged: file systems keep them only to a clock tick, some to a second.
const settled = 2 * time.Second

// verify checks that the file at path has a SHA-256 sum, or only that it exists
// if sum is empty. A stamp in the cache spares reading an unchanged file again.
func (l *Library) verify(path, sum string) error {
	info, err := os.Stat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s %w", path, errMissing)
	}
	if err != nil || sum == "" {
		return err
	}
	if l.cache == "" {
		return checkSum(path, sum)
	}
	stat := info.Sys().(*syscall.Stat_t)
	identity := sha256.Sum256(fmt.Append(nil, sum, stat.Dev, stat.Ino, stat.Size, stat.Mtim, stat.Ctim))
	stamp := filepath.Join(l.cache, "verified", hex.EncodeToString(identity[:16]))
	if _, err := os.Stat(stamp); err == nil {
		return nil
	}
	isSettled := time.Since(time.Unix(stat.Ctim.Unix())) > settled
	if err := checkSum(path, sum); err != nil {
		return err
	}
	if isSettled && os.MkdirAll(filepath.Dir(stamp), 0o755) == nil {
		_ = os.WriteFile(stamp, nil, 0o644) // without it, the next start is only slower
	}
	return nil
}

func checkSum(path, sum string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return err
	}
	if hex.EncodeToString(hash.Sum(nil)) != sum {
		return fmt.Errorf("%s %w", path, errDamaged)
	}
	return nil
}
