package draft

import (
	"cmp"
	"encoding"
	"fmt"
	"path"
	"reflect"
	"strings"
	"time"

	"go.yaml.in/yaml/v4"

	"trunkline/dialog"
	"trunkline/dialog/autonomous"
	"trunkline/dialog/scripted"
	"trunkline/internal/yamlfile"
)

// The kinds of Shape, and how a tree holds each.
const (
	kindText     = "text"     // a string
	kindNumber   = "number"   // a string, as it was typed
	kindDuration = "duration" // a string
	kindBool     = "bool"     // true or false
	kindJSON     = "json"     // a string of JSON
	kindStruct   = "struct"   // an object
	kindList     = "list"     // an array
	kindMap      = "map"      // an array of [key, value], since order matters
)

// Shape describes a part of a definition, so that a page can draw its form.
// A tree is a definition's content in that shape, with no shorthand and no aliases.
type Shape struct {
	Kind    string   `json:"kind" enum:"text,number,duration,bool,json,struct,list,map"`
	Type    string   `json:"type,omitempty" doc:"Such as dialog.Response."`
	Key     string   `json:"key,omitempty" doc:"If it is a field."`
	Default any      `json:"default,omitempty"`
	Fields  []*Shape `json:"fields,omitempty"`
	Of      *Shape   `json:"of,omitempty" doc:"The items of a list or a map."`

	shorthand string       // the field that may stand for the struct
	custom    reflect.Type // if the type reads itself
}

// ShapeOf returns the shape of one kind of agent's definition.
func ShapeOf(kind string) *Shape {
	whole, own := reflectShape(reflect.ValueOf(dialog.DefaultProfile())), reflect.ValueOf(scripted.DefaultDefinition())
	if kind == dialog.Autonomous {
		own = reflect.ValueOf(autonomous.DefaultDefinition())
	}
	whole.Type = "agent"
	whole.Fields = append(whole.Fields, reflectShape(own).Fields...)
	return whole
}

// reflectShape follows package yamlfile's rules for decoding. v holds the defaults.
func reflectShape(v reflect.Value) *Shape {
	t := v.Type()
	if t.Kind() == reflect.Pointer {
		return reflectShape(reflect.Zero(t.Elem()))
	}
	s := &Shape{}
	if t.PkgPath() != "" && !strings.Contains(t.Name(), "[") {
		s.Type = path.Base(t.PkgPath()) + "." + t.Name()
	}
	switch own := reflect.New(t).Interface().(type) {
	case yaml.Unmarshaler:
		s.custom = t
	case encoding.TextUnmarshaler:
		s.Kind = kindText
		return s
	case yamlfile.Shorthand:
		s.shorthand = own.Shorthand()
	}
	switch kind := t.Kind(); {
	case kind == reflect.Interface, t == reflect.TypeFor[map[string]any]():
		s.Kind = kindJSON
	case kind == reflect.Struct:
		s.Kind, s.Fields = kindStruct, reflectFields(v)
	case kind == reflect.Map:
		s.Kind, s.Of = kindMap, reflectShape(reflect.Zero(t.Elem()))
	case kind == reflect.Slice && strings.HasPrefix(t.Elem().Name(), "Entry["): // a yamlfile.Map
		s.Kind, s.Of = kindMap, reflectShape(reflect.Zero(t.Elem()).FieldByName("Value"))
	case kind == reflect.Slice:
		s.Kind, s.Of = kindList, reflectShape(reflect.Zero(t.Elem()))
	default:
		s.Kind, s.Default = reflectScalar(v)
	}
	return s
}

func reflectScalar(v reflect.Value) (kind string, preset any) {
	if !v.IsZero() {
		preset = fmt.Sprint(v.Interface())
	}
	switch {
	case v.Kind() == reflect.Bool:
		return kindBool, v.Bool()
	case v.Kind() == reflect.String:
		return kindText, preset
	case v.Type() == reflect.TypeFor[time.Duration]():
		return kindDuration, shortDuration(time.Duration(v.Int()))
	}
	return kindNumber, preset
}

// shortDuration writes a default as an author would: 1h, not 1h0m0s.
func shortDuration(d time.Duration) any {
	if d == 0 {
		return nil
	}
	return strings.NewReplacer("h0m0s", "h", "m0s", "m").Replace(d.String())
}

func reflectFields(v reflect.Value) []*Shape {
	var fields []*Shape
	for field, value := range v.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		switch {
		case strings.Contains(options, "inline"):
			fields = append(fields, reflectShape(value).Fields...)
		case field.IsExported() && name != "-":
			shape := reflectShape(value)
			if shape.Key = cmp.Or(name, strings.ToLower(field.Name)); field.Type.Kind() == reflect.Pointer {
				shape.Default = nil // what it means to leave it out is decided elsewhere
			}
			fields = append(fields, shape)
		}
	}
	return fields
}

// Field returns the shape of one of a struct's fields, or nil.
func (s *Shape) Field(key string) *Shape {
	for _, field := range s.Fields {
		if field.Key == key {
			return field
		}
	}
	return nil
}
