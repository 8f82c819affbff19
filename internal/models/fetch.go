package models

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"trunkline/internal/wake"
)

// File is one file on the Hugging Face hub.
type File struct {
	Repo, Revision, Path string
	SHA256               string // when empty, a download is held to the checksum that the hub states
}

// Read returns the contents of a small hub file, downloading it if need be.
func (l *Library) Read(ctx context.Context, file File) ([]byte, error) {
	path, err := l.Fetch(ctx, file)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

// Map is Read for a large file that is needed briefly. Its content may be read until unmap is called.
func (l *Library) Map(ctx context.Context, file File) (content []byte, unmap func(), err error) {
	path, err := l.Fetch(ctx, file)
	if err != nil {
		return nil, nil, err
	}
	opened, err := os.Open(path)
	if err != nil {
		return nil, nil, err
	}
	defer opened.Close()
	info, err := opened.Stat()
	if err != nil {
		return nil, nil, err
	}
	content, err = syscall.Mmap(int(opened.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	return content, func() { _ = syscall.Munmap(content) }, err
}

// Fetch returns the path of an intact copy of a hub file: in the configured
// folder if there is one, or else in the cache, where it replaces a missing or
// damaged copy.
func (l *Library) Fetch(ctx context.Context, file File) (string, error) {
	url := l.hub + "/" + file.Repo + "/resolve/" + file.Revision + "/" + file.Path
	if l.config.Folder != "" {
		path := filepath.Join(l.config.Folder, file.Repo, file.Path)
		if err := l.verify(path, file.SHA256); err != nil {
			return "", fmt.Errorf("model %w; copy it there from %s, or remove models.folder to let it download", err, redact(url))
		}
		return path, nil
	}
	if l.cache == "" {
		return "", errors.New("there is no cache folder to download models into; set HOME, XDG_CACHE_HOME or models.folder")
	}
	path := filepath.Join(l.cache, "models", file.Repo, file.Path)
	problem := l.verify(path, file.SHA256)
	if problem == nil {
		return path, nil
	}
	if err := l.replace(ctx, path, url, file.SHA256); err != nil {
		return "", fmt.Errorf("model %w, and downloading %s failed: %w; try again, set HF_ENDPOINT to a mirror, "+
			"or set models.folder to a copy of the models", problem, redact(url), err)
	}
	return path, nil
}

// replace downloads a file, unless another process or goroutine does so first.
func (l *Library) replace(ctx context.Context, path, url, sum string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	lock, err := lockFile(ctx, path+".lock")
	if err != nil {
		return err
	}
	defer lock.Close()
	if l.verify(path, sum) == nil {
		return nil
	}
	l.downloading.Lock()
	defer l.downloading.Unlock()
	d := download{url: url, sum: sum, part: path + ".part", name: filepath.Base(path), progress: l.progress}
	if err := d.run(ctx); err != nil {
		return err
	}
	return os.Rename(d.part, path)
}

// lockFile waits for an exclusive lock, which ends when the file is closed or the process dies.
func lockFile(ctx context.Context, path string) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o644)
	if err != nil {
		return nil, err
	}
	for {
		err := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB)
		if err == nil {
			return file, nil
		}
		if errors.Is(err, unix.EWOULDBLOCK) {
			wake.Sleep(ctx, 50*time.Millisecond)
			err = ctx.Err()
		}
		if err != nil {
			file.Close()
			return nil, err
		}
	}
}
