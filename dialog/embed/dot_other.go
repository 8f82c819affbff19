//go:build !amd64

package embed

func dotBlocks(_, _ []float32) (sum float32, done int) { return 0, 0 }
