package export

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"trunkline/dialog/knowledge/extract"
	"trunkline/internal/yamlfile"
)

// MaxFiles bounds the files of one export. Its size has the limits of a knowledge document.
const MaxFiles = 100_000

var (
	errTooMany  = fmt.Errorf("the export has more than the limit of %d files", MaxFiles)
	errTooLarge = fmt.Errorf("the export holds more than the limit of %d MB", extract.MaxUnpacked>>20)
)

// File is an archive, or one file of an export.
type File struct {
	Name string `json:"name" minLength:"1" maxLength:"4096" doc:"Its path, with slashes."`
	Data []byte `json:"data,omitempty" doc:"It may be left out for a file of a folder that is neither JSON nor YAML."`

	zipped *zip.File // holds the content in place of Data
}

func (f File) content() ([]byte, error) {
	if f.zipped == nil {
		return f.Data, nil
	}
	const encrypted = 1 // APPNOTE 4.4.4
	if f.zipped.Flags&encrypted != 0 {
		return nil, errors.New("the archive is protected by a password; make one without")
	}
	entry, err := f.zipped.Open()
	if err != nil {
		return nil, damaged(err)
	}
	defer entry.Close()
	limit := int64(extract.MaxSize)
	if isData(f.Name) {
		limit = yamlfile.MaxSize + 1 // enough for the parser to refuse it
	}
	data, err := io.ReadAll(io.LimitReader(entry, limit))
	if err != nil {
		return nil, damaged(err)
	}
	return data, nil
}

func damaged(err error) error { return fmt.Errorf("the archive is damaged: %w", err) }

func isData(name string) bool {
	return slices.Contains([]string{".json", ".yml", ".yaml"}, strings.ToLower(path.Ext(name)))
}

// isClutter reports whether a path is, or is within, something that systems and tools leave in folders.
func isClutter(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return strings.HasPrefix(part, ".") || slices.Contains([]string{"__MACOSX", "Thumbs.db", "desktop.ini", "__pycache__", "node_modules", "venv"}, part)
	})
}

// Load reads an archive, a single file or a folder from disk.
func Load(name string) ([]File, error) {
	if info, err := os.Stat(name); err != nil || !info.IsDir() {
		data, err := extract.Load(name)
		return []File{{Name: filepath.Base(name), Data: data}}, err
	}
	var files []File
	var size int64
	folder := os.DirFS(name)
	err := fs.WalkDir(folder, ".", func(at string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || at == ".":
			return err
		case entry.IsDir() && isClutter(at):
			return fs.SkipDir
		case entry.IsDir():
			return nil
		case len(files) == MaxFiles:
			return errTooMany
		}
		files = append(files, File{Name: at})
		if info, err := fs.Stat(folder, at); err == nil && isData(at) {
			size += info.Size()
		}
		if size > extract.MaxUnpacked {
			return errTooLarge
		}
		return nil
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	files = tidy(files)
	for i, file := range files {
		if isData(file.Name) || len(files) == 1 {
			files[i].Data, err = extract.Load(filepath.Join(name, file.Name))
			if err != nil {
				return nil, err
			}
		}
	}
	return files, nil
}

// tidy gives files plain paths, and leaves out clutter.
func tidy(files []File) []File {
	for i, file := range files {
		files[i].Name = strings.TrimPrefix(path.Clean("/"+strings.ReplaceAll(file.Name, `\`, "/")), "/")
	}
	return slices.DeleteFunc(files, func(file File) bool { return isClutter(file.Name) })
}

// unpack opens a lone archive, and one more if that is all it holds.
func unpack(files []File) ([]File, error) {
	for range 2 {
		if len(files) != 1 {
			break
		}
		data, err := files[0].content()
		switch {
		case err != nil:
			return nil, err
		case len(data) > extract.MaxSize:
			return nil, fmt.Errorf("the file is larger than the limit of %d MB", extract.MaxSize>>20)
		case len(data) == 0:
			return nil, errors.New("the file is empty")
		case bytes.HasPrefix(data, []byte("PK")):
			files, err = unzip(data)
		case bytes.HasPrefix(data, []byte("\x1f\x8b")):
			files, err = untar(data)
		default:
			return files, nil
		}
		if err != nil {
			return nil, err
		}
		files = tidy(files)
	}
	if len(files) > MaxFiles {
		return nil, errTooMany
	}
	return tidy(files), nil
}

func unzip(data []byte) ([]File, error) {
	archive, err := extract.OpenZip(data)
	if err != nil {
		return nil, err
	}
	var files []File
	for _, entry := range archive.File {
		if !strings.HasSuffix(entry.Name, "/") && !strings.HasSuffix(entry.Name, `\`) {
			files = append(files, File{Name: entry.Name, zipped: entry})
		}
	}
	return files, nil
}

func untar(data []byte) ([]File, error) {
	stream, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	var files []File
	var size int64
	archive := tar.NewReader(stream)
	for range MaxFiles + 1 {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files, nil
		}
		if err != nil {
			return nil, damaged(err)
		}
		size += min(header.Size, extract.MaxUnpacked+1)
		if size > extract.MaxUnpacked {
			return nil, errTooLarge
		}
		if header.Typeflag == tar.TypeDir || header.Typeflag == tar.TypeXGlobalHeader {
			continue
		}
		file := File{Name: header.Name}
		if isData(file.Name) {
			file.Data, err = io.ReadAll(io.LimitReader(archive, yamlfile.MaxSize+1))
			if err != nil {
				return nil, damaged(err)
			}
		}
		files = append(files, file)
	}
	return nil, errTooMany
}

// BareName returns the name of a folder, or of a file without the endings of archives.
func BareName(name string) string {
	for _, ending := range []string{".zip", ".tgz", ".gz", ".tar", ".json", ".yml", ".yaml"} {
		if strings.EqualFold(path.Ext(name), ending) {
			name = Stem(name)
		}
	}
	return name
}
