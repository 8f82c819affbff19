package attachment

import (
	"path"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/gabriel-vasile/mimetype"

	"trunkline/internal/refusal"
)

const (
	// sniffed is how much of a file its kind is told from. An office document is a ZIP file, whose telling entries may follow others.
	sniffed = 256 << 10
	maxName = 100 // characters, without the extension
)

var sniffFurther = sync.OnceFunc(func() { mimetype.SetLimit(sniffed) })

// kind is a sort of file that may be sent. The first of its extensions is the usual one.
type kind struct{ mediaType, extensions string }

// kinds leaves out programs, archives, web pages, SVG, and the old office formats, which may hold macros.
var kinds = []kind{
	{"image/jpeg", ".jpg .jpeg"}, {"image/png", ".png"}, {"image/gif", ".gif"}, {"image/webp", ".webp"}, {"image/avif", ".avif"},
	{"image/heic", ".heic"}, {"image/heif", ".heif .heic"}, {"image/tiff", ".tif .tiff"}, {"image/bmp", ".bmp"},
	{"application/pdf", ".pdf"},
	{"application/vnd.openxmlformats-officedocument.wordprocessingml.document", ".docx"},
	{"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", ".xlsx"},
	{"application/vnd.openxmlformats-officedocument.presentationml.presentation", ".pptx"},
	{"application/vnd.oasis.opendocument.text", ".odt"}, {"application/vnd.oasis.opendocument.spreadsheet", ".ods"},
	{"audio/mpeg", ".mp3"}, {"audio/x-m4a", ".m4a"}, {"audio/mp4", ".m4a .mp4"}, {"audio/aac", ".aac"}, {"audio/ogg", ".ogg .oga .opus"},
	{"audio/wav", ".wav"}, {"audio/amr", ".amr"},
	{"video/mp4", ".mp4 .m4v .m4a"}, {"video/quicktime", ".mov"}, {"video/webm", ".webm"}, {"video/3gpp", ".3gp"},
	{"text/plain", ".txt .csv .tsv .log .md .json .eml .ics .vcf"},
}

// kindOf returns the kind of a file that starts with head. A special form of a kind, such as CSV of text, counts as that kind.
func kindOf(head []byte) (kind, error) {
	sniffFurther()
	detected := mimetype.Detect(head)
	for form := detected; form != nil && !form.Is("text/html") && !form.Is("image/svg+xml"); form = form.Parent() {
		if i := slices.IndexFunc(kinds, func(k kind) bool { return form.Is(k.mediaType) }); i >= 0 {
			return kinds[i], nil
		}
	}
	found, _, _ := strings.Cut(detected.String(), ";")
	return kind{}, refusal.New(refusal.Invalid, "this kind of file (%s) cannot be sent: send a picture, a PDF, a .docx, .xlsx or .pptx document, text, sound or video", found)
}

// name returns a name that is safe to show and to save under: without folders or hidden characters, and with an extension of this kind.
func (k kind) name(given string) string {
	given = given[strings.LastIndexAny(given, `/\`)+1:]
	given = strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return -1
		}
		return r
	}, given)
	given = strings.TrimRight(given, ". ")
	extensions, extension := strings.Fields(k.extensions), path.Ext(given)
	if !slices.Contains(extensions, strings.ToLower(extension)) {
		extension = extensions[0]
	}
	stem := []rune(strings.TrimLeft(strings.TrimSuffix(given, extension), ". "))
	if len(stem) == 0 {
		return "file" + extension
	}
	return string(stem[:min(len(stem), maxName)]) + extension
}
