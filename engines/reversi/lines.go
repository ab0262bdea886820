package reversi

// innerColumns leaves out columns a and h. A disc there cannot be trapped
// sideways, and ignoring it keeps a line from wrapping round the board.
const innerColumns = 0x7e7e7e7e7e7e7e7e

// axes are the four lines through a cell.
var axes = [...]struct {
	stride    uint8
	trappable uint64
}{{1, innerColumns}, {width - 1, innerColumns}, {width, 1<<cellCount - 1}, {width + 1, innerColumns}}

// runs returns the unbroken rows of prey that lead up and down from the starts.
func runs(starts, prey uint64, stride uint8) (up, down uint64) {
	stride %= cellCount // spares each shift a range check
	for range width - 2 {
		up |= (up | starts) << stride & prey
		down |= (down | starts) >> stride & prey
	}
	return up, down
}

// moves is the cells on which a side may play.
func (b board) moves(side uint8) (set uint64) {
	for _, axis := range axes {
		up, down := runs(b[side], b[1-side]&axis.trappable, axis.stride)
		set |= up<<axis.stride | down>>axis.stride
	}
	return set &^ b.occupied()
}

// flips is the discs that a side would turn over by playing disc.
func (b board) flips(side uint8, disc uint64) (set uint64) {
	for _, axis := range axes {
		up, down := runs(disc, b[1-side]&axis.trappable, axis.stride)
		if up<<axis.stride&b[side] != 0 {
			set |= up
		}
		if down>>axis.stride&b[side] != 0 {
			set |= down
		}
	}
	return set
}
