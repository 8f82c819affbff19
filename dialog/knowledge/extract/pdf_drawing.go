package extract

import (
	"math"
	"slices"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/structs"
)

// mostSegments bounds the path segments that are read on one page, which may be a map.
const mostSegments = 50_000

type point struct{ x, y float64 }

func pointAt(x, y float32) point { return point{float64(x), float64(y)} }

func centre(b box) point { return point{(b.Left + b.Right) / 2, (b.Top + b.Bottom) / 2} }

func contains(b box, p point) bool {
	return b.Left <= p.x && p.x <= b.Right && b.Bottom <= p.y && p.y <= b.Top
}

func boundsOf(points ...point) box {
	b := box{Left: points[0].x, Right: points[0].x, Top: points[0].y, Bottom: points[0].y}
	for _, p := range points {
		b = box{Left: min(b.Left, p.x), Right: max(b.Right, p.x), Top: max(b.Top, p.y), Bottom: min(b.Bottom, p.y)}
	}
	return b
}

// stroke is a straight line on a page.
type stroke struct {
	from, to point
	width    float64
}

// transform leads from an object's coordinates to the page's.
type transform func(point) point

func (outer transform) after(m structs.FPDF_FS_MATRIX) transform {
	return func(p point) point {
		return outer(point{float64(m.A)*p.x + float64(m.C)*p.y + float64(m.E), float64(m.B)*p.x + float64(m.D)*p.y + float64(m.F)})
	}
}

// drawing gathers the straight lines that show on a page.
type drawing struct {
	pdf
	strokes  []stroke
	segments int
}

func (p pdf) strokes(page requests.Page) []stroke {
	d := drawing{pdf: p}
	objects, err := p.FPDFPage_CountObjects(&requests.FPDFPage_CountObjects{Page: page})
	for n := 0; err == nil && n < objects.Count; n++ {
		if object, err := p.FPDFPage_GetObject(&requests.FPDFPage_GetObject{Page: page, Index: n}); err == nil {
			d.addObject(object.PageObject, func(p point) point { return p })
		}
	}
	return d.strokes
}

func (d *drawing) addObject(object references.FPDF_PAGEOBJECT, toPage transform) {
	kind, err := d.FPDFPageObj_GetType(&requests.FPDFPageObj_GetType{PageObject: object})
	if err != nil || kind.Type != enums.FPDF_PAGEOBJ_PATH && kind.Type != enums.FPDF_PAGEOBJ_FORM || d.segments > mostSegments {
		return
	}
	own, err := d.FPDFPageObj_GetMatrix(&requests.FPDFPageObj_GetMatrix{PageObject: object})
	if err != nil {
		return
	}
	toPage = toPage.after(own.Matrix)
	if kind.Type == enums.FPDF_PAGEOBJ_PATH {
		d.addPath(object, toPage)
		return
	}
	inner, err := d.FPDFFormObj_CountObjects(&requests.FPDFFormObj_CountObjects{PageObject: object})
	for n := 0; err == nil && n < inner.Count; n++ {
		if part, err := d.FPDFFormObj_GetObject(&requests.FPDFFormObj_GetObject{PageObject: object, Index: uint64(n)}); err == nil {
			d.addObject(part.PageObject, toPage)
		}
	}
}

func (d *drawing) addPath(path references.FPDF_PAGEOBJECT, toPage transform) {
	mode, modeErr := d.FPDFPath_GetDrawMode(&requests.FPDFPath_GetDrawMode{PageObject: path})
	pen, penErr := d.FPDFPageObj_GetStrokeWidth(&requests.FPDFPageObj_GetStrokeWidth{PageObject: path})
	if modeErr != nil || penErr != nil {
		return
	}
	origin, edge := toPage(point{}), toPage(pointAt(0, pen.StrokeWidth))
	width := math.Hypot(edge.x-origin.x, edge.y-origin.y)
	fill, err := d.FPDFPageObj_GetFillColor(&requests.FPDFPageObj_GetFillColor{PageObject: path})
	opaque := err == nil && fill.FillColor.A == math.MaxUint8
	for _, corners := range d.shapesOf(path, toPage) {
		if mode.FillMode != enums.FPDF_FILLMODE_NONE {
			d.addFilled(boundsOf(corners...), opaque)
		}
		for n := 1; mode.Stroke && n < len(corners); n++ {
			d.strokes = append(d.strokes, stroke{corners[n-1], corners[n], width})
		}
	}
}

// addFilled takes a filled shape for a line of its own thickness. It hides the
// lines under it, as the background of a heading does that is set on a rule.
func (d *drawing) addFilled(b box, opaque bool) {
	if opaque {
		d.strokes = slices.DeleteFunc(d.strokes, func(s stroke) bool { return contains(b, centre(boundsOf(s.from, s.to))) })
	}
	middle, width, height := centre(b), b.Right-b.Left, b.Top-b.Bottom
	if width >= height {
		d.strokes = append(d.strokes, stroke{point{b.Left, middle.y}, point{b.Right, middle.y}, height})
	} else {
		d.strokes = append(d.strokes, stroke{point{middle.x, b.Bottom}, point{middle.x, b.Top}, width})
	}
}

// shapesOf returns the corners of each of a path's shapes that has no curve.
func (d *drawing) shapesOf(path references.FPDF_PAGEOBJECT, toPage transform) (shapes [][]point) {
	curved := false
	all, err := d.FPDFPath_CountSegments(&requests.FPDFPath_CountSegments{PageObject: path})
	for n := 0; err == nil && n < all.Count && d.segments <= mostSegments; n++ {
		d.segments++
		segment, err := d.FPDFPath_GetPathSegment(&requests.FPDFPath_GetPathSegment{PageObject: path, Index: n})
		if err != nil {
			return nil
		}
		kind, kindErr := d.FPDFPathSegment_GetType(&requests.FPDFPathSegment_GetType{PathSegment: segment.PathSegment})
		at, pointErr := d.FPDFPathSegment_GetPoint(&requests.FPDFPathSegment_GetPoint{PathSegment: segment.PathSegment})
		switch last := len(shapes) - 1; {
		case kindErr != nil || pointErr != nil:
			return nil
		case kind.Type == enums.FPDF_SEGMENT_MOVETO || n == 0:
			shapes, curved = append(shapes, []point{toPage(pointAt(at.X, at.Y))}), false
		case curved:
		case kind.Type == enums.FPDF_SEGMENT_BEZIERTO:
			shapes, curved = shapes[:last], true
		default:
			shapes[last] = append(shapes[last], toPage(pointAt(at.X, at.Y)))
		}
	}
	return shapes
}
