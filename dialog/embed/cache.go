package embed

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"math"

	"trunkline/internal/filecache"
)

const (
	// runBytes is how much text, on average, has its vectors in one file.
	runBytes = 4096
	// mostAtOnce bounds the work that is lost if embedding is stopped.
	mostAtOnce = 256
)

// ErrWidth says that vectors which should be comparable are not.
var ErrWidth = errors.New("the embeddings model has changed; give the new one another name")

// run is neighbouring texts whose vectors are kept together.
type run struct {
	key     string
	texts   []string
	vectors []Packed
}

// All returns the vectors of an author's texts. It keeps them in a cache, so that
// after an edit only the texts near it are embedded again.
func All(ctx context.Context, embedder Embedder, cache filecache.Cache, texts []string) (all []Packed, err error) {
	err = Gradually(ctx, embedder, cache, texts, func(vectors []Packed, _ int) { all = vectors })
	return all, err
}

// Gradually is All for a caller that can use some vectors before the rest. It calls progress with those of the cache,
// and again after each batch. A vector that is still missing is empty, and is filled in after progress returns.
func Gradually(ctx context.Context, embedder Embedder, cache filecache.Cache, texts []string, progress func(vectors []Packed, missing int)) error {
	vectors := make([]Packed, len(texts))
	var waiting []run
	missing := 0
	for start := 0; start < len(texts); {
		end := start + runLength(texts[start:])
		r := run{texts: texts[start:end], vectors: vectors[start:end]}
		r.key = filecache.Key(append([]string{"packed vectors", embedder.Name()}, r.texts...)...)
		if data, kept := cache.Load(r.key); kept {
			r.decode(data)
		} else {
			waiting, missing = append(waiting, r), missing+len(r.texts)
		}
		start = end
	}
	for {
		if !sameWidth(vectors) {
			return ErrWidth
		}
		progress(vectors, missing)
		if missing == 0 {
			return nil
		}
		runs, size := 0, 0
		for ; runs < len(waiting) && size < mostAtOnce; runs++ {
			size += len(waiting[runs].texts)
		}
		if err := embedRuns(ctx, embedder, cache, waiting[:runs]); err != nil {
			return err
		}
		waiting, missing = waiting[runs:], missing-size
	}
}

// sameWidth ignores the vectors that are missing.
func sameWidth(vectors []Packed) bool {
	width := 0
	for _, v := range vectors {
		width = cmp.Or(width, len(v.Values))
		if v.Values != nil && len(v.Values) != width {
			return false
		}
	}
	return true
}

// runLength ends a run at a text chosen by its hash, so that adding a text changes only one run and the others stay cached.
func runLength(texts []string) int {
	for i, text := range texts {
		if int(crc32.ChecksumIEEE([]byte(text))%runBytes) < len(text) {
			return i + 1
		}
	}
	return len(texts)
}

func embedRuns(ctx context.Context, embedder Embedder, cache filecache.Cache, runs []run) error {
	var texts []string
	for _, r := range runs {
		texts = append(texts, r.texts...)
	}
	vectors, err := embedder.Embed(ctx, texts)
	if err != nil {
		return err
	}
	for _, r := range runs {
		var data []byte
		for _, vector := range vectors[:len(r.texts)] {
			packed := Pack(vector)
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(packed.Scale))
			data, _ = binary.Append(data, binary.LittleEndian, packed.Values)
		}
		cache.Store(r.key, data)
		r.decode(data)
		vectors = vectors[len(r.texts):]
	}
	return nil
}

// decode reads each vector's scale and then its values. They stay side by side in memory, which makes a search quicker.
func (r run) decode(data []byte) {
	const scaleBytes = 4
	size, all := len(data)/len(r.vectors), make([]int8, len(data))
	_, _ = binary.Decode(data, binary.LittleEndian, all) // they are of one length
	for i := range r.vectors {
		scale := math.Float32frombits(binary.LittleEndian.Uint32(data[i*size:]))
		r.vectors[i] = Packed{Values: all[i*size+scaleBytes : (i+1)*size], Scale: scale}
	}
}
