package embed

import "math"

// block is how many elements the vector instructions take at once.
const block = 32

// Packed is a vector with one byte for each element. It is four times as quick to
// compare as floats are, and moves a cosine by about 0.001.
type Packed struct {
	Values []int8 // from -127 to 127, padded with zeros to whole blocks
	Scale  float32
}

// Pack rounds a vector.
func Pack(vector []float32) Packed {
	var largest float32
	for _, value := range vector {
		largest = max(largest, value, -value)
	}
	p := Packed{Values: make([]int8, (len(vector)+block-1)/block*block), Scale: largest / math.MaxInt8}
	if largest > 0 {
		for i, value := range vector {
			p.Values[i] = int8(math.RoundToEven(float64(value / p.Scale)))
		}
	}
	return p
}

// AddTo adds a multiple of the vector to one that is as long as its Values.
func (p Packed) AddTo(sum []float32, times float32) {
	for i, value := range p.Values {
		sum[i] += times * p.Scale * float32(value)
	}
}

// Dot returns the inner product with a vector of the same length, which for unit vectors is their cosine.
func (p Packed) Dot(other Packed) float32 {
	return float32(dot(p.Values, other.Values[:len(p.Values)])) * p.Scale * other.Scale
}

// Gather returns copies of vectors that lie side by side in memory, where they are quicker to compare.
func Gather(vectors []Packed) []Packed {
	size := 0
	for _, vector := range vectors {
		size += len(vector.Values)
	}
	values, copies := make([]int8, 0, size), make([]Packed, len(vectors))
	for i, vector := range vectors {
		start := len(values)
		values = append(values, vector.Values...)
		copies[i] = Packed{Values: values[start:len(values):len(values)], Scale: vector.Scale}
	}
	return copies
}

func plainDot(a, b []int8) (sum int32) {
	for i, value := range a {
		sum += int32(value) * int32(b[i])
	}
	return sum
}
