// Package modelstest gives tests the real embedded models.
package modelstest

import (
	"cmp"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"trunkline/internal/models"
)

// Open returns a new library on the runtime that Runtime finds. Hub files come
// from the user's cache, and download if they are not there.
func Open(t testing.TB) *models.Library {
	t.Helper()
	return models.Open(models.Config{Runtime: Runtime(t)}, nil)
}

// Runtime returns the folder in TRUNKLINE_RUNTIME, or else the checkout's
// bin/lib, which `make build` fills.
func Runtime(t testing.TB) string {
	t.Helper()
	return cmp.Or(os.Getenv("TRUNKLINE_RUNTIME"), filepath.Join(checkout(t), "bin", "lib"))
}

func checkout(t testing.TB) string {
	t.Helper()
	folder, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			break
		}
	}
	return folder
}

// CPU returns the processor time that this process has used, inference threads included.
func CPU(t testing.TB) time.Duration {
	t.Helper()
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		t.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
