package store

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// smallBackup returns an archive of a few hundred bytes, so that each of them can be damaged.
func smallBackup(t *testing.T) []byte {
	dir := t.TempDir()
	for name, content := range map[string]string{FileName: strings.Repeat("rows and more rows ", 30), KeyFile: "key", recordingName: "audio"} {
		succeed(createFile(filepath.Join(dir, name), strings.NewReader(content)))
	}
	path := filepath.Join(dir, "backup")
	succeed(writeArchive(t.Context(), path, dir, Location{Dir: dir}))
	return must(os.ReadFile(path))
}

// contents reads an archive as unpack does, without the disk.
func contents(backup []byte) (files []string, err error) {
	archive, err := checkedArchive(bytes.NewReader(backup), int64(len(backup)))
	if err != nil {
		return nil, err
	}
	for _, entry := range archive.File {
		file, err := entry.Open()
		if err != nil {
			return nil, err
		}
		content, err := io.ReadAll(file)
		if err != nil {
			return nil, err
		}
		files = append(files, entry.Name, string(content))
	}
	return files, nil
}

func TestDamageToAnyByteOfABackupIsReported(t *testing.T) {
	whole, dir := smallBackup(t), t.TempDir()
	expectDamage := func(what string, at int, backup []byte) {
		if err := unpack(bytes.NewReader(backup), int64(len(backup)), dir); !errors.Is(err, errDamaged) {
			t.Fatalf("%s byte %d of %d: %v", what, at, len(whole), err)
		}
	}
	for at := range whole {
		expectDamage("cut at", at, whole[:at])
		expectDamage("without", at, slices.Delete(slices.Clone(whole), at, at+1))
		for _, value := range []byte{whole[at] ^ 1, whole[at] ^ 0x20, 0, 0xff} {
			if value != whole[at] {
				expectDamage("changed", at, slices.Replace(slices.Clone(whole), at, at+1, value))
			}
		}
	}
	succeed(unpack(bytes.NewReader(whole), int64(len(whole)), dir))
}

// A backup of format 1 has no checksum of its own, so a byte that nothing reads, such as a file's time, may change unnoticed.
func TestADamagedBackupOfFormat1IsRefusedOrWhole(t *testing.T) {
	current := smallBackup(t)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, entry := range must(zip.NewReader(bytes.NewReader(current), int64(len(current)))).File {
		succeed(archive.Copy(entry))
	}
	succeed(archive.Close())
	whole := packed.Bytes()
	want := must(contents(whole))
	for at := range whole {
		if _, err := contents(whole[:at]); err == nil {
			t.Errorf("cut at byte %d, it passes", at)
		}
		for _, value := range []byte{whole[at] ^ 1, whole[at] ^ 0x20, 0, '/', 0xff} {
			if got, err := contents(slices.Replace(slices.Clone(whole), at, at+1, value)); err == nil && !slices.Equal(got, want) {
				t.Errorf("with byte %d as %#x it holds %q", at, value, got)
			}
		}
	}

	inDatabase := slices.Clone(whole)
	inDatabase[60]++
	if err := unpack(bytes.NewReader(inDatabase), int64(len(whole)), t.TempDir()); !errors.Is(err, errDamaged) {
		t.Errorf("a damaged entry gave %v", err)
	}
	occupied := t.TempDir()
	succeed(os.Mkdir(filepath.Join(occupied, FileName), 0o700))
	if err := unpack(bytes.NewReader(whole), int64(len(whole)), occupied); errors.Is(err, errDamaged) || !errors.Is(err, fs.ErrExist) {
		t.Errorf("a fault of the destination gave %v", err)
	}
}
