package models

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAMissingOrDamagedRuntimeNamesTheRemedy(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TRUNKLINE_RUNTIME", folder)
	_, err := Open(Config{}, nil).Session(t.Context(), File{})
	wantError(t, err, runtimeName+" is missing", "make build")
	write(t, filepath.Join(folder, runtimeName), []byte("\x7fELF"))
	_, err = Open(Config{}, nil).Session(t.Context(), File{})
	wantError(t, err, runtimeName+" is damaged", "make build")
	_, err = Open(Config{}, nil).Silero(t.Context())
	wantError(t, err, sileroName+" is missing", "make build")
}

func TestTheRuntimeIsFoundInABuildAndInAPackage(t *testing.T) {
	for _, folder := range []string{"bin/lib", "lib/trunkline"} {
		root := t.TempDir()
		write(t, filepath.Join(root, folder, runtimeName), nil)
		if got := runtimeNear(filepath.Join(root, "bin")); got != filepath.Join(root, folder) {
			t.Errorf("got %s, want %s", got, folder)
		}
	}
}

func TestTheScriptHoldsTheSameChecksums(t *testing.T) {
	script, err := os.ReadFile("../../scripts/runtime.sh")
	if err != nil {
		t.Fatal(err)
	}
	for _, sum := range []string{runtimeSumAMD64, runtimeSumARM64, sileroSum} {
		if !strings.Contains(string(script), sum) {
			t.Errorf("the script lacks %s", sum)
		}
	}
}
