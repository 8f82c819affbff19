package models

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"trunkline/internal/onnx"
)

// The files that scripts/runtime.sh installs, which holds the same checksums.
const (
	runtimeName     = "libonnxruntime.so.1.28.0"
	runtimeSumAMD64 = "aa4079d18f4ea7a5f3a94d80cd4bbe0f2740436626622d64d793803a20381083"
	runtimeSumARM64 = "23a37c2994bc273e1d59a4f49af6cba5bf1cfbc29f04907ec27df375aba50a7d"
	sileroName      = "silero_vad.onnx"
	sileroSum       = "f6f4407b41e05e277e7f5cfd9b9ae957b1dfe763c6076a934734c0b448e09b31"
)

// Silero returns the file of the voice activity model, which is installed with the runtime.
func (l *Library) Silero(ctx context.Context) ([]byte, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	path, err := l.installed(sileroName, sileroSum)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(path)
}

func (l *Library) loadRuntime() (*onnx.Runtime, error) {
	sum := runtimeSumAMD64
	if runtime.GOARCH == "arm64" {
		sum = runtimeSumARM64
	}
	// The checksum comes first because a damaged library crashes the loader.
	path, err := l.installed(runtimeName, sum)
	if err != nil {
		return nil, err
	}
	loaded, err := onnx.Load(path)
	if err != nil {
		return nil, fmt.Errorf("load ONNX Runtime, which needs glibc 2.28 or later and libstdc++ (Debian: apt install libstdc++6): %w", err)
	}
	return loaded, nil
}

// installed returns the path of an intact file in the runtime's folder.
func (l *Library) installed(name, sum string) (string, error) {
	folder, err := l.runtimeFolder()
	if err != nil {
		return "", fmt.Errorf("find the model runtime; name its folder in TRUNKLINE_RUNTIME: %w", err)
	}
	path := filepath.Join(folder, name)
	if err := l.verify(path, sum); err != nil {
		return "", fmt.Errorf("the model runtime is not usable: %w; run `make build` or `scripts/runtime.sh %s`, "+
			"reinstall the package, or name the runtime's folder in TRUNKLINE_RUNTIME", err, folder)
	}
	return path, nil
}

func (l *Library) runtimeFolder() (string, error) {
	if named := cmp.Or(l.config.Runtime, os.Getenv("TRUNKLINE_RUNTIME")); named != "" {
		return named, nil
	}
	executable, err := os.Executable() // on Linux, with symbolic links resolved
	if err != nil {
		return "", err
	}
	return runtimeNear(filepath.Dir(executable)), nil
}

// runtimeNear chooses between a build's layout and a package's.
func runtimeNear(bin string) string {
	built := filepath.Join(bin, "lib")
	for _, folder := range []string{built, filepath.Join(bin, "..", "lib", "trunkline")} {
		if _, err := os.Stat(filepath.Join(folder, runtimeName)); err == nil {
			return folder
		}
	}
	return built
}
