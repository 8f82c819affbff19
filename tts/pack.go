package tts

import (
	"bytes"
	"encoding/binary"
	"slices"
	"time"
)

// A cached prompt without marks is only its audio. One with marks is marksHeader, their number, the marks and then the audio.
const (
	marksHeader = "trunkline word marks 1\n"
	countBytes  = 4
	markBytes   = 4 + 8
)

// pack returns a whole reading as the cache keeps it.
func pack(whole Chunk) []byte {
	if len(whole.Marks) == 0 {
		return slices.Clone(whole.Audio)
	}
	head := binary.BigEndian.AppendUint32([]byte(marksHeader), uint32(len(whole.Marks)))
	for _, mark := range whole.Marks {
		head = binary.BigEndian.AppendUint32(head, uint32(mark.Text))
		head = binary.BigEndian.AppendUint64(head, uint64(mark.At))
	}
	return slices.Concat(head, whole.Audio)
}

// unpack reverses pack, and shares the audio with data.
func unpack(data []byte) Chunk {
	rest, marked := bytes.CutPrefix(data, []byte(marksHeader))
	if !marked || len(rest) < countBytes {
		return Chunk{Audio: data, First: true}
	}
	count := int(binary.BigEndian.Uint32(rest))
	rest = rest[countBytes:]
	marks := make([]Mark, min(count, len(rest)/markBytes))
	for i := range marks {
		marks[i] = Mark{Text: int(binary.BigEndian.Uint32(rest)), At: time.Duration(binary.BigEndian.Uint64(rest[4:]))}
		rest = rest[markBytes:]
	}
	return Chunk{Audio: rest, Marks: marks, First: true}
}
