package store

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// syncPaths waits for files and folders to reach the disk. A new or renamed file survives a power cut only once its folder is synced too.
func syncPaths(paths ...string) error {
	for _, path := range paths {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		if err := errors.Join(file.Sync(), file.Close()); err != nil {
			return err
		}
	}
	return nil
}

// makeFolder creates a private folder and its parents, so that they survive a power cut.
func makeFolder(path string) error {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil
	}
	parent := filepath.Dir(filepath.Clean(path))
	if _, err := os.Stat(parent); errors.Is(err, fs.ErrNotExist) {
		if err := makeFolder(parent); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(path, 0o700); err != nil {
		return err
	}
	return syncPaths(parent)
}

// createFile puts a private file on the disk, or leaves nothing. It never replaces one.
func createFile(path string, content io.Reader) error {
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	err = errors.Join(err, file.Sync(), file.Close())
	if err != nil {
		os.Remove(path)
		return err
	}
	return syncPaths(filepath.Dir(path))
}

// moveFile renames a file that has been synced, so that the new name survives a power cut.
func moveFile(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return syncPaths(filepath.Dir(to))
}
