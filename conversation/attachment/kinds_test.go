package attachment

import (
	"strings"
	"testing"
)

func TestAFileIsNamedForItsContent(t *testing.T) {
	const png, pdf, refused = "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "%PDF-1.7\n", ""
	for _, c := range []struct{ name, content, want string }{
		{"Receipt.PNG", png, "Receipt.PNG"},
		{"photo.jpg", png, "photo.jpg.png"},
		{`C:\fakepath\Größe.pdf`, pdf, "Größe.pdf"},
		{"../../bill\r\n\u202efdp.exe", pdf, "billfdp.exe.pdf"},
		{"", pdf, "file.pdf"},
		{strings.Repeat("é", 300) + ".pdf", pdf, strings.Repeat("é", maxName) + ".pdf"},
		{"orders.csv", "\xef\xbb\xbfa;b\r\n1;2\r\n", "orders.csv"},
		{"notes.txt", "\xff\xfeh\x00i\x00", "notes.txt"},
		{"notes.txt", "caf\xe9 cr\xe8me", "notes.txt"},
		{"run.bat", "@echo off", "run.bat.txt"},
		{"page.png", "<!DOCTYPE html><html><p>Hello", refused},
		{"logo.png", `<svg xmlns="http://www.w3.org/2000/svg"/>`, refused},
		{"setup.pdf", "MZ\x90\x00\x03\x00", refused},
		{"report.docx", "PK\x03\x04\x14\x00\x00\x00", refused},
	} {
		got := refused
		if kind, err := kindOf([]byte(c.content)); err == nil {
			got = kind.name(c.name)
		}
		if got != c.want {
			t.Errorf("%q with %q: got %q, want %q", c.name, c.content, got, c.want)
		}
	}
}
