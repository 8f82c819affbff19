package tts

import (
	"bytes"
	"log/slog"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"trunkline/media"
)

func TestTrimmingDoesNotDependOnTheChunks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, format := range []media.Format{media.ULaw, media.ALaw, media.Linear16k} {
		ms := func(n int, level int16) []byte {
			return format.Encode(nil, slices.Repeat([]int16{level}, n*format.Rate()/1000))
		}
		speech := slices.Concat(ms(30, 200), ms(700, 8), ms(50, -5000))
		want := slices.Concat(ms(10, 8), speech, ms(200, 0))
		for range 50 {
			var got []byte
			var marks []Mark
			trim := trimmer{format: format, emit: func(chunk Chunk) { got, marks = append(got, chunk.Audio...), append(marks, chunk.Marks...) }}
			trim.write(Chunk{Marks: []Mark{{Text: 3, At: 430 * time.Millisecond}}})
			for chunk := range slices.Chunk(slices.Concat(ms(400, 8), speech, ms(900, 0)), 2+2*random.IntN(1<<random.IntN(16))) {
				trim.write(Chunk{Audio: chunk})
			}
			trim.write(Chunk{Marks: []Mark{{Text: 7, At: 1180 * time.Millisecond}}})
			if !slices.Equal(marks, []Mark{{3, 40 * time.Millisecond}, {7, 790 * time.Millisecond}}) {
				t.Fatalf("format %d: the marks are %v", format, marks)
			}
			if !bytes.Equal(got, want) {
				t.Fatalf("format %d: got %d bytes, want %d", format, len(got), len(want))
			}
		}
	}
}

func TestTheCacheKeepsTheRecentWithinItsSize(t *testing.T) {
	c, dir := newCache(slog.New(slog.DiscardHandler), 30), t.TempDir()
	if err := c.persist(dir); err != nil {
		t.Fatal(err)
	}
	for _, key := range []string{"a", "b", "c", "d"} {
		c.put(key, make([]byte, 10))
		c.get("a")
	}
	_, a := c.get("a")
	_, b := c.get("b")
	if files, _ := os.ReadDir(dir); !a || b || len(files) != 3 {
		t.Errorf("a is kept: %v; b is kept: %v; %d files", a, b, len(files))
	}
}

func TestPiecesKeepEveryCharacter(t *testing.T) {
	for _, text := range []string{strings.Repeat("one, two three. ", 40), strings.Repeat("語", 200)} {
		whole := ""
		for piece := range Pieces(text, 100) {
			if len(piece) > 100 || !utf8.ValidString(piece) {
				t.Errorf("got the piece %q", piece)
			}
			whole += piece
		}
		if strings.TrimSpace(whole) != strings.TrimSpace(text) {
			t.Errorf("got %q", whole)
		}
	}
}
