package extract

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/klippa-app/go-pdfium/enums"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/responses"
)

// PDF has no struck-out style. A word processor draws a line through the text, and a reviewer adds an annotation.

type character = responses.GetPageTextStructuredChar

// struckOut says of each of a page's characters whether it is struck out.
func (p pdf) struckOut(page requests.Page, characters []*character) []bool {
	struck := make([]bool, len(characters))
	if len(characters) == 0 {
		return struck
	}
	areas, strokes := p.annotations(page)
	for _, area := range areas {
		for n, c := range characters {
			struck[n] = struck[n] || contains(area, centre(c.PointPosition))
		}
	}
	for _, s := range joinLevel(append(strokes, p.strokes(page)...)) {
		for _, n := range s.strikes(characters) {
			struck[n] = true
		}
	}
	return struck
}

// annotations returns the areas of a page's StrikeOut annotations, and its Line annotations.
func (p pdf) annotations(page requests.Page) (areas []box, strokes []stroke) {
	all, err := p.FPDFPage_GetAnnotCount(&requests.FPDFPage_GetAnnotCount{Page: page})
	for n := 0; err == nil && n < all.Count; n++ {
		opened, err := p.FPDFPage_GetAnnot(&requests.FPDFPage_GetAnnot{Page: page, Index: n})
		if err != nil {
			continue
		}
		kind, err := p.FPDFAnnot_GetSubtype(&requests.FPDFAnnot_GetSubtype{Annotation: opened.Annotation})
		switch {
		case err != nil:
		case kind.Subtype == enums.FPDF_ANNOT_SUBTYPE_STRIKEOUT:
			areas = append(areas, p.markedAreas(opened.Annotation)...)
		case kind.Subtype == enums.FPDF_ANNOT_SUBTYPE_LINE:
			if l, err := p.FPDFAnnot_GetLine(&requests.FPDFAnnot_GetLine{Annotation: opened.Annotation}); err == nil {
				strokes = append(strokes, stroke{from: pointAt(l.Start.X, l.Start.Y), to: pointAt(l.End.X, l.End.Y)})
			}
		}
		_, _ = p.FPDFPage_CloseAnnot(&requests.FPDFPage_CloseAnnot{Annotation: opened.Annotation})
	}
	return areas, strokes
}

// markedAreas returns a box for each line of text that an annotation marks, or else its one rectangle.
func (p pdf) markedAreas(annotation references.FPDF_ANNOTATION) (areas []box) {
	for n := uint64(0); ; n++ {
		quad, err := p.FPDFAnnot_GetAttachmentPoints(&requests.FPDFAnnot_GetAttachmentPoints{Annotation: annotation, Index: n})
		if err != nil {
			break
		}
		q := quad.QuadPoints
		areas = append(areas, boundsOf(pointAt(q.X1, q.Y1), pointAt(q.X2, q.Y2), pointAt(q.X3, q.Y3), pointAt(q.X4, q.Y4)))
	}
	if whole, err := p.FPDFAnnot_GetRect(&requests.FPDFAnnot_GetRect{Annotation: annotation}); err == nil && areas == nil {
		return []box{boundsOf(pointAt(whole.Rect.Left, whole.Rect.Top), pointAt(whole.Rect.Right, whole.Rect.Bottom))}
	}
	return areas
}

// joinLevel makes one line of level lines that touch. An underline is drawn in
// parts, and the part under a subscript would by itself look like a strike.
func joinLevel(strokes []stroke) (joined []stroke) {
	const tolerance = 0.5 // points
	var level []stroke
	for _, s := range strokes {
		if b := boundsOf(s.from, s.to); b.Top-b.Bottom < tolerance {
			y := math.Round(b.Top/tolerance) * tolerance
			level = append(level, stroke{point{b.Left, y}, point{b.Right, y}, s.width})
		} else {
			joined = append(joined, s)
		}
	}
	slices.SortFunc(level, func(a, b stroke) int { return cmp.Or(cmp.Compare(a.from.y, b.from.y), cmp.Compare(a.from.x, b.from.x)) })
	for n := 0; n < len(level); {
		line := level[n]
		for n++; n < len(level); n++ {
			next := level[n]
			if next.from.y != line.from.y || next.from.x > line.to.x+2*tolerance || math.Abs(next.width-line.width) > tolerance {
				break
			}
			line.to.x = max(line.to.x, next.to.x)
		}
		joined = append(joined, line)
	}
	return joined
}

// strikes returns the indexes of the characters that a line strikes out. It must pass through the middle of
// most letters along it, which an underline or a table's rule does not, and it must not run far beyond them.
func (s stroke) strikes(characters []*character) []int {
	line := boundsOf(s.from, s.to)
	upright := line.Right-line.Left >= line.Top-line.Bottom
	// turn makes text that runs up or down the page look as if it ran across.
	turn := func(b box) box {
		if upright {
			return b
		}
		return box{Left: b.Bottom, Right: b.Top, Bottom: b.Left, Top: b.Right}
	}
	line = turn(line)
	level := centre(line).y
	var along []int
	var crossed []point // the corners of the letters that it passes through
	tallest := 0.0
	for n, c := range characters {
		b := turn(c.PointPosition)
		if x := centre(b).x; x < line.Left || x > line.Right || upright != (math.Abs(math.Sin(c.Angle)) < 0.7) {
			continue
		}
		along = append(along, n)
		if height := b.Top - b.Bottom; math.Abs(level-centre(b).y) < height/4 && isLetterOrDigit(c) {
			crossed, tallest = append(crossed, point{b.Left, b.Top}, point{b.Right, b.Bottom}), max(tallest, height)
		}
	}
	if crossed == nil {
		return nil
	}
	text, length := boundsOf(crossed...), line.Right-line.Left
	tooThick, tooSteep := s.width > 0.4*tallest, line.Top-line.Bottom > 2.5*tallest
	if tooThick || tooSteep || text.Right-text.Left < min(length/2, length-4*tallest) {
		return nil
	}
	var struck []int // with the punctuation above and below the line
	letters := 0
	for _, n := range along {
		b := turn(characters[n].PointPosition)
		near, underlined := math.Abs(level-centre(b).y) < 0.65*tallest, b.Bottom > level && b.Bottom-level < tallest/2
		if near {
			struck = append(struck, n)
		}
		if (near || underlined) && isLetterOrDigit(characters[n]) {
			letters++
		}
	}
	if letters > len(crossed) { // it passes through fewer than half, since each has two corners
		return nil
	}
	return struck
}

func isLetterOrDigit(c *character) bool {
	return strings.ContainsFunc(c.Text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}
