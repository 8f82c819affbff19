package media

import "golang.org/x/sys/cpu"

// dot returns the inner product of a, whose length is a positive multiple of
// dotBlock, and the start of b.
func dot(a, b []int16) int32 {
	if !cpu.X86.HasAVX2 {
		return dotPortable(a, b)
	}
	_ = b[len(a)-1]
	return dotAVX2(&a[0], &b[0], len(a))
}

//go:noescape
func dotAVX2(a, b *int16, n int) int32
