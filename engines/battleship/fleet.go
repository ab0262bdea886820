package battleship

import (
	"fmt"
	"strings"
)

const (
	ships     = 5
	fleetSize = 2 * ships // in bytes
	water     = 0
)

// classes lists the ships in the order in which they are placed and audited.
var classes = [ships]struct {
	name   string
	length int
}{{"carrier", 5}, {"battleship", 4}, {"cruiser", 3}, {"submarine", 3}, {"destroyer", 2}}

// Ship is where one ship lies.
type Ship struct {
	Bow  uint8 // its top or left cell, counted row by row from 0
	Down bool  // else across
}

// String writes the ship as ParseFleet reads it: "C3 down".
func (s Ship) String() string {
	if s.Down {
		return cellName(s.Bow) + " down"
	}
	return cellName(s.Bow) + " across"
}

// step is the distance from one of the ship's cells to the next.
func (s Ship) step() int {
	if s.Down {
		return width
	}
	return 1
}

// fits reports whether a ship of this length stays on the board.
func (s Ship) fits(length int) bool {
	start := int(s.Bow) % width
	if s.Down {
		start = int(s.Bow) / width
	}
	return s.Bow < cellCount && start+length <= width
}

// Fleet is the ships of lengths 5, 4, 3, 3 and 2, in that order. It is shorter
// while it is being placed.
type Fleet []Ship

// Next describes the ship to place next. The length is 0 when none is left.
func (f Fleet) Next() (name string, length int) {
	if len(f) >= ships {
		return "", 0
	}
	return classes[len(f)].name, classes[len(f)].length
}

// Check says what is wrong with the ships placed so far, if anything.
func (f Fleet) Check() error {
	_, err := chartOf(f.bytes())
	return err
}

// String writes the fleet as ParseFleet reads it.
func (f Fleet) String() string {
	parts := make([]string, len(f))
	for i, ship := range f {
		parts[i] = ship.String()
	}
	return strings.Join(parts, ", ")
}

// checkWhole is Check for a fleet that must be complete.
func (f Fleet) checkWhole() error {
	if err := f.Check(); err != nil {
		return err
	}
	if name, length := f.Next(); length > 0 {
		return fmt.Errorf("the %s (%d cells) is missing: a fleet has 5 ships, not %d", name, length, len(f))
	}
	return nil
}

// bytes is the fleet as an audit sends it.
func (f Fleet) bytes() []byte {
	packed := make([]byte, 2*len(f))
	for i, ship := range f {
		packed[2*i] = ship.Bow
		if ship.Down {
			packed[2*i+1] = 1
		}
	}
	return packed
}

// chart holds, for each cell, water or 1 + the index of the ship on it.
type chart [cellCount]uint8

// chartOf lays out ships given as (bow, direction) pairs. With an error, the
// chart holds the ships before the one at fault.
func chartOf(packed []byte) (chart, error) {
	var layout chart
	for i := range len(packed) / 2 {
		if i == ships {
			return layout, fmt.Errorf("a fleet has 5 ships, not %d", len(packed)/2)
		}
		bow, direction := packed[2*i], packed[2*i+1]
		if bow >= cellCount || direction > 1 {
			return layout, fmt.Errorf("the %s needs a bow from 0 to 99 and a direction of 0 or 1", classes[i].name)
		}
		if err := layout.place(i, Ship{Bow: bow, Down: direction == 1}); err != nil {
			return layout, err
		}
	}
	return layout, nil
}

func (c *chart) place(index int, ship Ship) error {
	class := classes[index]
	if !ship.fits(class.length) {
		return fmt.Errorf("the %s (%d cells) at %s leaves the board", class.name, class.length, ship)
	}
	placed := *c
	for i := range class.length {
		cell := int(ship.Bow) + i*ship.step()
		if c[cell] != water {
			return fmt.Errorf("the %s at %s overlaps the %s at %s", class.name, ship, classes[c[cell]-1].name, cellName(uint8(cell)))
		}
		placed[cell] = uint8(index) + 1
	}
	*c = placed
	return nil
}
