package handfile

import (
	"bytes"
	"regexp"
	"strings"
)

// maxLabel bounds the text that is searched for a row's label, in bytes.
const maxLabel = 512

const (
	// gap is white space of any kind, and whatever marks off a column.
	gap = `[\s\pZ|,;"*]*`
	// echo is the column that repeats a seed or an opening as text.
	echo  = gap + `ASCII:[\s\pZ]?`
	label = `\((operator|combined|player` + gap + `:`
)

var (
	// In a row on a line of its own, the text column has 32 characters and the name runs to the end.
	wholeLabel = regexp.MustCompile(`(?i)^(?:` + echo + `.{0,32})?` + gap + label + `.*)\)` + gap + `$`)
	// Among other rows, a name ends at its first bracket.
	joinedLabel = regexp.MustCompile(`(?i)^(?:` + echo + `.{0,32})?` + gap + label + `[^)]*)\)`)
	echoAlone   = regexp.MustCompile(`(?i)^` + echo + `.{0,32}`)
)

// label skips the rest of a seed's row, and returns whose it is: "operator",
// "combined", "player" with a name, or "". Players choose their seeds and names,
// so neither may be read as part of the log.
func (s *scanner) label(ownLine bool) (kind, name string) {
	row := s.rest[:min(len(s.rest), maxLabel)]
	var match [][]byte
	if end := bytes.IndexAny(row, "\r\n"); end >= 0 {
		if row = row[:end]; ownLine {
			match = wholeLabel.FindSubmatch(row)
		}
	}
	if match == nil {
		match = joinedLabel.FindSubmatch(row)
	}
	if match == nil {
		s.rest = s.rest[len(echoAlone.Find(row)):]
		return "", ""
	}
	s.rest = s.rest[len(match[0]):]
	kind, name, named := strings.Cut(string(match[1]), ":")
	if named {
		return "player", strings.ToValidUTF8(strings.TrimSpace(name), "\uFFFD")
	}
	return strings.ToLower(kind), ""
}
