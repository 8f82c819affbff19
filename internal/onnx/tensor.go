package onnx

import (
	"errors"
	"runtime"
	"unsafe"
)

// Values of ONNXTensorElementDataType.
const (
	float32Element = 1
	uint8Element   = 2
	int64Element   = 7
	boolElement    = 9
)

// Tensor names and describes memory that it does not own.
type Tensor struct {
	Name    string
	Shape   []int64
	element uintptr
	data    unsafe.Pointer
	bytes   uintptr
}

// Floats describes data as a tensor. With no shape it is a scalar.
func Floats(name string, data []float32, shape ...int) Tensor {
	return describe(name, float32Element, data, shape)
}

// Ints describes data as a tensor. With no shape it is a scalar.
func Ints(name string, data []int64, shape ...int) Tensor {
	return describe(name, int64Element, data, shape)
}

// Bool returns a tensor of one truth value.
func Bool(name string, value bool) Tensor {
	return describe(name, boolElement, []bool{value}, []int{1})
}

func describe[T any](name string, element uintptr, data []T, shape []int) Tensor {
	t := Tensor{Name: name, Shape: make([]int64, len(shape)), element: element}
	for i, size := range shape {
		t.Shape[i] = int64(size)
	}
	if len(data) > 0 {
		t.data = unsafe.Pointer(&data[0])
		t.bytes = uintptr(len(data)) * unsafe.Sizeof(data[0])
	}
	return t
}

// As returns the tensor under another name, to make an output an input.
func (t Tensor) As(name string) Tensor {
	t.Name = name
	return t
}

// Floats returns the memory of a tensor of floats, without copying it.
func (t Tensor) Floats() []float32 {
	return unsafe.Slice((*float32)(t.data), t.bytes/4)
}

// wrap makes an OrtValue over the tensor's memory, which it pins.
func (r *Runtime) wrap(t Tensor, pinner *runtime.Pinner) (value uintptr, err error) {
	if t.data != nil {
		pinner.Pin(t.data)
	}
	err = r.call(createTensorWithDataAsOrtValue, r.memory, uintptr(t.data), t.bytes,
		uintptr(unsafe.Pointer(unsafe.SliceData(t.Shape))), uintptr(len(t.Shape)), t.element, uintptr(unsafe.Pointer(&value)))
	return value, err
}

// view describes the memory of an OrtValue that holds floats.
func (r *Runtime) view(value uintptr) (Tensor, error) {
	var out struct{ info, rank, element, data uintptr }
	if err := r.call(getTensorTypeAndShape, value, uintptr(unsafe.Pointer(&out.info))); err != nil {
		return Tensor{}, err
	}
	defer r.release(releaseTensorTypeAndShapeInfo, out.info)
	if err := errors.Join(
		r.call(getDimensionsCount, out.info, uintptr(unsafe.Pointer(&out.rank))),
		r.call(getTensorElementType, out.info, uintptr(unsafe.Pointer(&out.element))),
		r.call(getTensorMutableData, value, uintptr(unsafe.Pointer(&out.data))),
	); err != nil {
		return Tensor{}, err
	}
	if out.element != float32Element {
		return Tensor{}, errors.New("the model's output is not of 32-bit floats")
	}
	t := Tensor{Shape: make([]int64, out.rank), element: float32Element, data: unsafe.Pointer(foreign[float32](out.data)), bytes: 4}
	err := r.call(getDimensions, out.info, uintptr(unsafe.Pointer(unsafe.SliceData(t.Shape))), out.rank)
	for _, size := range t.Shape {
		t.bytes *= uintptr(size)
	}
	return t, err
}
