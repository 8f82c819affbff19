package embed

import "golang.org/x/sys/cpu"

func dot(a, b []int8) int32 {
	if len(a) == 0 || !cpu.X86.HasAVX2 {
		return plainDot(a, b)
	}
	return dotAVX2(&a[0], &b[0], len(a))
}

//go:noescape
func dotAVX2(a, b *int8, n int) int32
