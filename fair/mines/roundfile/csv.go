package roundfile

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// header is a table's first row, and the way that its rows are written.
type header struct {
	line      int
	separator rune
	columns   []field
	// padded marks a table that puts spaces around its cells, which are then no part of a seed.
	padded bool
}

func readCSV(text *bufio.Reader, visit visitor) error {
	h, err := findHeader(text)
	if err != nil {
		return err
	}
	rows := h.reader(text)
	for {
		row, err := rows.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if broken, ok := errors.AsType[*csv.ParseError](err); ok {
			return fmt.Errorf("line %d: %w", h.line+broken.StartLine, broken.Err)
		}
		if err != nil {
			return err
		}
		if err := h.readRow(row, visit); err != nil {
			line, _ := rows.FieldPos(0)
			return fmt.Errorf("line %d: %w", h.line+line, err)
		}
	}
}

func (h *header) reader(text io.Reader) *csv.Reader {
	rows := csv.NewReader(text)
	rows.Comma, rows.FieldsPerRecord, rows.ReuseRecord = h.separator, -1, true
	rows.TrimLeadingSpace = h.padded && h.separator != '\t'
	return rows
}

// findHeader passes over any title, to the row that names the server seed's column.
func findHeader(text *bufio.Reader) (*header, error) {
	for number := 1; ; number++ {
		line, err := text.ReadString('\n')
		if strings.Contains(strings.TrimSpace(line), "\r") {
			return nil, errors.New("the file's lines end in CR alone: save it with LF or CRLF line ends")
		}
		for _, separator := range ",;\t|" {
			if h := headerOf(line, separator); h != nil {
				h.line = number
				return h, h.check()
			}
		}
		if errors.Is(err, io.EOF) {
			return nil, errors.New("no row names the columns: serverSeed, clientSeed, nonce, and positions or mines")
		}
		if err != nil {
			return nil, err
		}
	}
}

func headerOf(line string, separator rune) *header {
	if !strings.ContainsRune(line, separator) {
		return nil
	}
	h := &header{separator: separator}
	row := h.reader(strings.NewReader(line))
	row.LazyQuotes = true
	names, _ := row.Read() // a line that is no row names nothing
	for _, name := range names {
		h.columns = append(h.columns, spellings[squeeze(name)])
		h.padded = h.padded || name != strings.TrimSpace(name)
	}
	if !slices.Contains(h.columns, serverSeed) {
		return nil
	}
	return h
}

func (h *header) check() error {
	var named present
	for _, column := range h.columns {
		if err := named.add(column); err != nil {
			return fmt.Errorf("line %d: the column %w", h.line, err)
		}
	}
	if err := named.complete(); err != nil {
		return fmt.Errorf("line %d: the column %w", h.line, err)
	}
	return nil
}

func (h *header) readRow(row []string, visit visitor) error {
	for len(row) > 0 && strings.TrimSpace(row[len(row)-1]) == "" {
		row = row[:len(row)-1]
	}
	if len(row) == 0 {
		return nil
	}
	if len(row) > len(h.columns) {
		return fmt.Errorf("the row has %d cells for %d columns: put quotes around a cell that holds %q", len(row), len(h.columns), h.separator)
	}
	var round values
	for i, cell := range row {
		if h.padded {
			cell = strings.TrimSpace(cell)
		}
		round[h.columns[i]] = cell
	}
	// Files that were joined repeat their header.
	if spellings[squeeze(round[nonce])] == nonce {
		return nil
	}
	return visit(round.typed())
}
