package game

import (
	"strings"
	"unicode/utf8"
)

// Board is a drawing of a position that any front end can show: as plain text
// with String, or in colour with a cursor.
type Board struct {
	Grids []Grid   // shown side by side
	Notes []string // lines below the grids: scores, dice, cash
}

// Grid is a table of cells with optional labels.
type Grid struct {
	Title   string
	Columns []string // one label a column, or none
	Rows    []string // one label a row, or none
	Cells   [][]Cell // top row first
}

// Cell is one place on a Grid. The zero Cell is blank scenery.
type Cell struct {
	// Text must tell the position without colour, in characters one column
	// wide. It holds its own padding: cells are joined with nothing between.
	Text string
	// Owned says that Seat's colour applies to Text.
	Owned bool
	Seat  uint8
	// Shaded marks a dark square.
	Shaded bool
	// Pickable says that a cursor can rest here, and Pick names the cell for
	// Display.Picks. Several cells may share a Pick.
	Pickable bool
	Pick     int
}

// Paint styles a cell's padded text, without changing its width on screen.
type Paint func(cell Cell, text string) string

// String draws the board in plain text.
func (b Board) String() string {
	return b.Render(func(_ Cell, text string) string { return text })
}

// Render draws the board, passing every cell through paint.
func (b Board) Render(paint Paint) string {
	const gutter = 4
	var lines []string
	left := 0
	for _, grid := range b.Grids {
		drawn, width := grid.render(paint)
		for len(lines) < len(drawn) {
			lines = append(lines, strings.Repeat(" ", left))
		}
		for i := range lines {
			if i < len(drawn) {
				lines[i] += drawn[i] + strings.Repeat(" ", gutter)
			} else {
				lines[i] += strings.Repeat(" ", width+gutter)
			}
		}
		left += width + gutter
	}
	lines = append(lines, b.Notes...)
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n")
}

// render returns the grid's lines, all of the returned width.
func (g Grid) render(paint Paint) ([]string, int) {
	margin := 0
	for _, label := range g.Rows {
		margin = max(margin, utf8.RuneCountInString(label)+1)
	}
	widths := g.columnWidths()
	used := margin
	for _, width := range widths {
		used += width
	}
	total := max(used, utf8.RuneCountInString(g.Title))
	tail := strings.Repeat(" ", total-used)

	var lines []string
	if g.Title != "" {
		lines = append(lines, padRight(g.Title, total))
	}
	for r, row := range g.Cells {
		line := padLeft(at(g.Rows, r)+" ", margin)[:margin]
		for c, width := range widths {
			cell := at(row, c)
			line += paint(cell, padRight(cell.Text, width))
		}
		lines = append(lines, line+tail)
	}
	if len(g.Columns) > 0 {
		line := strings.Repeat(" ", margin)
		for c, width := range widths {
			label := at(g.Columns, c)
			line += padRight(padLeft(label, (width+utf8.RuneCountInString(label)+1)/2), width)
		}
		lines = append(lines, line+tail)
	}
	return lines, total
}

func (g Grid) columnWidths() []int {
	var widths []int
	for _, row := range g.Cells {
		for c, cell := range row {
			if c == len(widths) {
				widths = append(widths, utf8.RuneCountInString(at(g.Columns, c)))
			}
			widths[c] = max(widths[c], utf8.RuneCountInString(cell.Text))
		}
	}
	return widths
}

// at is items[i], or the zero value past the end.
func at[T any](items []T, i int) (item T) {
	if i < len(items) {
		item = items[i]
	}
	return item
}

func padRight(text string, width int) string { return text + spaces(text, width) }

func padLeft(text string, width int) string { return spaces(text, width) + text }

func spaces(text string, width int) string {
	return strings.Repeat(" ", max(0, width-utf8.RuneCountInString(text)))
}
