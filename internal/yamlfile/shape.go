package yamlfile

import (
	"cmp"
	"encoding"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"
)

// The kinds of Shape.
const (
	KindText     = "text"
	KindNumber   = "number"
	KindDuration = "duration"
	KindBool     = "bool"
	KindJSON     = "json" // free-form data
	KindStruct   = "struct"
	KindList     = "list"
	KindMap      = "map"
)

// Shape describes what Decode accepts for a value, so that a page can draw its form.
type Shape struct {
	Kind    string   `json:"kind" enum:"text,number,duration,bool,json,struct,list,map"`
	Type    string   `json:"type,omitempty" doc:"Such as dialog.Response."`
	Key     string   `json:"key,omitempty" doc:"If it is a field."`
	Default any      `json:"default,omitempty"`
	Fields  []*Shape `json:"fields,omitempty" doc:"Left out of a struct that is within one of its own type, as a step is within a step."`
	Of      *Shape   `json:"of,omitempty" doc:"The items of a list or a map."`

	Shorthand string        `json:"-"` // the field that may stand for the struct
	Custom    reflect.Type  `json:"-"` // the type, if it reads itself
	Preset    reflect.Value `json:"-"` // what a field holds before the file is read

	goType reflect.Type
	outer  *Shape // of the same type, if the struct is within one
}

// Describe returns the shape of what a pointer leads to, which holds the defaults.
func Describe(pointer any) *Shape { return describe(reflect.ValueOf(pointer).Elem()) }

// describe returns the shape of a value within others. Where a struct holds itself, as a step holds steps, the inner one refers to the outer.
func describe(v reflect.Value, within ...*Shape) *Shape {
	t := v.Type()
	for _, outer := range within {
		if outer.goType == t && outer.Kind == KindStruct {
			return &Shape{Kind: KindStruct, Type: outer.Type, Shorthand: outer.Shorthand, outer: outer}
		}
	}
	if t.Kind() == reflect.Pointer {
		if v.IsNil() {
			v = fresh(t.Elem())
		}
		s := describe(reflect.Indirect(v), within...)
		s.Default = nil // what it means to leave it out is decided elsewhere
		return s
	}
	s := &Shape{goType: t}
	within = append(slices.Clip(within), s)
	if t.PkgPath() != "" && !strings.Contains(t.Name(), "[") {
		s.Type = path.Base(t.PkgPath()) + "." + t.Name()
	}
	switch own := reflect.New(t).Interface().(type) {
	case ordered:
		s.Kind, s.Of = KindMap, describe(own.add(""), within...)
		return s
	case yaml.Unmarshaler:
		s.Custom = t
	case encoding.TextUnmarshaler:
		s.Kind = KindText
		return s
	case Shorthand:
		s.Shorthand = own.Shorthand()
	}
	switch kind := t.Kind(); {
	case kind == reflect.Interface, t == reflect.TypeFor[map[string]any]():
		s.Kind = KindJSON
	case kind == reflect.Struct:
		s.Kind = KindStruct
		for _, field := range fieldsOf(v) {
			shape := describe(field.Value, within...)
			shape.Key, shape.Preset = field.Key, field.Value
			s.Fields = append(s.Fields, shape)
		}
	case kind == reflect.Map:
		s.Kind, s.Of = KindMap, describe(fresh(t.Elem()), within...)
	case kind == reflect.Slice:
		s.Kind, s.Of = KindList, describe(fresh(t.Elem()), within...)
	default:
		s.Kind, s.Default = describeScalar(v)
	}
	return s
}

// shortUnits writes a duration as an author would: 1h, not 1h0m0s.
var shortUnits = strings.NewReplacer("h0m0s", "h", "m0s", "m")

func describeScalar(v reflect.Value) (kind string, preset any) {
	kind, text := KindNumber, fmt.Sprint(v.Interface())
	switch {
	case v.Kind() == reflect.Bool:
		return KindBool, v.Bool()
	case v.Kind() == reflect.String:
		kind = KindText
	case v.Type() == reflect.TypeFor[time.Duration]():
		kind, text = KindDuration, shortUnits.Replace(text)
	}
	if v.IsZero() {
		return kind, nil
	}
	return kind, text
}

// fieldsOf returns a struct's fields by their keys, with those of inline structs among them.
func fieldsOf(v reflect.Value) (fields Map[reflect.Value]) {
	for field, value := range v.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		switch {
		case strings.Contains(options, "inline"):
			if value.Kind() == reflect.Pointer && value.IsNil() {
				value.Set(fresh(field.Type.Elem()).Addr())
			}
			fields = append(fields, fieldsOf(reflect.Indirect(value))...)
		case field.IsExported() && name != "-":
			fields = append(fields, Entry[reflect.Value]{cmp.Or(name, strings.ToLower(field.Name)), value})
		}
	}
	return fields
}

// AllFields returns a struct's fields, also if it is within one of its own type.
func (s *Shape) AllFields() []*Shape { return cmp.Or(s.outer, s).Fields }

// Field returns the shape of one of a struct's fields, or nil.
func (s *Shape) Field(key string) *Shape {
	fields := s.AllFields()
	if i := slices.IndexFunc(fields, func(field *Shape) bool { return field.Key == key }); i >= 0 {
		return fields[i]
	}
	return nil
}
