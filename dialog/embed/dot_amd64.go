package embed

import "golang.org/x/sys/cpu"

// dotBlocks returns the inner product of as many leading elements as vector
// instructions can take, and their number.
func dotBlocks(a, b []float32) (sum float32, done int) {
	done = len(a) &^ 31
	if done == 0 || !cpu.X86.HasAVX2 || !cpu.X86.HasFMA {
		return 0, 0
	}
	return dotFMA(&a[0], &b[0], done), done
}

//go:noescape
func dotFMA(a, b *float32, n int) float32
