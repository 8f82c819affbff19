package media

import (
	"encoding/binary"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestWAVAsSoxWritesIt(t *testing.T) {
	if _, err := exec.LookPath("sox"); err != nil {
		t.Skip("sox is not installed")
	}
	want, source := sine(440, 8000, 801, 20000), filepath.Join(t.TempDir(), "source.wav")
	must(t, os.WriteFile(source, EncodeWAV(want, 8000, 1), 0o600))
	convert := func(options string) []byte {
		data, err := exec.Command("sox", slices.Concat([]string{"-D", source, "-t", "wav"}, strings.Fields(options))...).Output()
		must(t, err)
		return data
	}
	for _, options := range []string{
		"-b 8 -", "-b 24 -", "-b 32 -", "-e float -b 32 -", "-e float -b 64 -", "-e mu-law -", "-e a-law -", "-c 2 -", "-c 6 -b 24 -",
		"- remix 1 1v-1", "- remix 1 1v-1 1v-1 1", // channels in opposite phase
		"- trim 0", // the length is not known in advance
	} {
		got, rate, err := DecodeWAV(convert(options))
		if err != nil || rate != 8000 || len(got) != len(want) || snr(got, want) < 35 {
			t.Errorf("%s: %d samples at %d Hz, error %v", options, len(got), rate, err)
		}
	}
	if _, _, err := DecodeWAV(convert("-e ima-adpcm -")); err == nil || !strings.Contains(err.Error(), "0x0011") {
		t.Errorf("ADPCM: %v", err)
	}
}

func TestWAVChunksAndErrors(t *testing.T) {
	pcm := []int16{1, -2, 3, -4}
	good := EncodeWAV(pcm, 16000, 1)
	patch := func(at int, value uint32) []byte {
		data := slices.Clone(good)
		binary.LittleEndian.PutUint32(data[at:], value)
		return data
	}
	note := []byte("LIST\x05\x00\x00\x00data!\x00")
	for name, data := range map[string][]byte{
		"an odd chunk first": slices.Concat(good[:12], note, good[12:]),
		"a chunk last":       slices.Concat(good, note),
		"size zero":          patch(40, 0),
		"size all ones":      patch(40, 1<<32-1),
	} {
		if got, rate, err := DecodeWAV(data); err != nil || rate != 16000 || !slices.Equal(got, pcm) {
			t.Errorf("%s: %v at %d Hz, error %v", name, got, rate, err)
		}
	}
	for want, data := range map[string][]byte{
		"not a WAV":     []byte("ID3\x04 an MP3 file"),
		"it is empty":   nil,
		"cut short":     good[:len(good)-2],
		"no data chunk": good[:36],
		"no fmt chunk":  slices.Concat(good[:12], good[36:]),
		"no channels":   patch(20, wavPCM),
		"rate of 1 Hz":  patch(24, 1),
	} {
		if _, _, err := DecodeWAV(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzDecodeWAV(f *testing.F) {
	f.Add(EncodeWAV([]int16{1, 2, 3, 4}, 8000, 2))
	f.Fuzz(func(t *testing.T, data []byte) {
		pcm, rate, err := DecodeWAV(data)
		if err != nil {
			return
		}
		again, _, err := DecodeWAV(EncodeWAV(pcm, rate, 1))
		if err != nil || len(pcm) > len(data) || !slices.Equal(again, pcm) {
			t.Errorf("%d samples from %d bytes came back as %d, error %v", len(pcm), len(data), len(again), err)
		}
	})
}
