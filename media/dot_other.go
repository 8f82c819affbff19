//go:build !amd64

package media

func dot(a, b []int16) int32 { return dotPortable(a, b) }
