package checkers

import (
	"encoding/binary"
	"math/bits"

	"github.com/parlor-chain/parlor/engines/game"
)

const (
	stateSize     = 14
	squareCount   = 32
	piecesPerSide = 12
)

// The sides, in order of play.
const (
	black = 0
	white = 1
)

// crownRows is where each side's men become kings.
var crownRows = [2]uint32{black: 0xf << 28, white: 0xf}

// board is a state unpacked into sets of squares.
type board struct {
	sides   [2]uint32
	kings   uint32
	jumping uint32 // the piece that must jump on, if any
	quiet   uint8
	mover   uint8
}

var opening = board{sides: [2]uint32{black: 0xfff, white: 0xfff << 20}}

func load(p game.Position) (board, bool) {
	if !p.Fits(&info) || len(p.State) != stateSize || p.State[13] > squareCount {
		return board{}, false
	}
	b := board{
		sides: [2]uint32{binary.BigEndian.Uint32(p.State), binary.BigEndian.Uint32(p.State[4:])},
		kings: binary.BigEndian.Uint32(p.State[8:]),
		quiet: p.State[12],
		mover: p.Side(p.Turn),
	}
	if number := p.State[13]; number != 0 {
		b.jumping = bit(number - 1)
	}
	return b, b.plausible()
}

func (b *board) plausible() bool {
	for side, pieces := range b.sides {
		if bits.OnesCount32(pieces) > piecesPerSide || pieces&crownRows[side]&^b.kings != 0 {
			return false
		}
	}
	return b.sides[black]&b.sides[white] == 0 && b.kings&b.vacant() == 0 && b.quiet <= quietLimit &&
		(b.jumping == 0 || b.jumpers()&b.jumping != 0)
}

func (b *board) store(state []byte) {
	binary.BigEndian.PutUint32(state, b.sides[black])
	binary.BigEndian.PutUint32(state[4:], b.sides[white])
	binary.BigEndian.PutUint32(state[8:], b.kings)
	state[12] = b.quiet
	state[13] = b.jumpingNumber()
}

// jumpingNumber is the PDN square of the piece that must jump on, or 0.
func (b *board) jumpingNumber() uint8 { return uint8(bits.Len32(b.jumping)) }

func bit(square uint8) uint32 { return 1 << square }

func (b *board) vacant() uint32 { return ^(b.sides[black] | b.sides[white]) }
