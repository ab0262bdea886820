package ludo

import (
	"slices"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/internal/bitpack"
)

const (
	maxSeats   = 4
	pieceCount = 4
	stateSize  = 13

	armLength   = 13
	trackLength = 4 * armLength
	starOffset  = 8 // from each entry to the other safe cell of its arm

	offTrack = -1
	noPiece  = -1
)

// progress is how far a piece has come from its seat's entry.
type progress int8

const (
	yard      progress = -1
	laneStart progress = 51
	home      progress = 56
)

// after is where a die takes a piece, if it can move at all.
func (at progress) after(die uint8) (progress, bool) {
	if at == yard {
		return 0, die == six
	}
	to := at + progress(die)
	return to, to <= home
}

func isSafe(cell int) bool { return cell%armLength == 0 || cell%armLength == starOffset }

type table struct {
	seats    uint8
	pieces   [maxSeats][pieceCount]progress
	die      uint8
	roller   uint8
	sixes    uint8
	choosing bool
}

// arm is the arm of the cross on which a seat enters. Two seats face each other.
func (t *table) arm(seat uint8) int {
	if t.seats == 2 {
		return 2 * int(seat)
	}
	return int(seat)
}

// cell is the track cell of seat's piece, or offTrack.
func (t *table) cell(seat uint8, at progress) int {
	if at == yard || at >= laneStart {
		return offTrack
	}
	return (t.arm(seat)*armLength + int(at)) % trackLength
}

func (t *table) over() bool {
	return slices.Contains(t.pieces[:], [pieceCount]progress{home, home, home, home})
}

func load(p game.Position) (table, error) {
	if !p.Fits(&info) || len(p.State) != stateSize {
		return table{}, game.ErrBadPosition
	}
	t := table{seats: p.Seats}
	fields := bitpack.Over(p.State)
	for seat := range t.pieces {
		for piece := range pieceCount {
			at := progress(fields.Read(6)) - 1
			if at > home || seat >= int(p.Seats) && at != yard {
				return table{}, game.ErrBadPosition
			}
			t.pieces[seat][piece] = at
		}
	}
	t.die, t.roller, t.sixes, t.choosing = fields.Byte(3), fields.Byte(2), fields.Byte(2), fields.Flag()
	if t.die > six || t.roller >= p.Seats || t.sixes > maxSixes {
		return table{}, game.ErrBadPosition
	}
	if _, choice := t.options(p.Turn); t.choosing && (t.die == 0 || !choice) {
		return table{}, game.ErrBadPosition
	}
	return t, nil
}

func (t *table) store(state []byte) {
	fields := bitpack.Over(state)
	for _, pieces := range t.pieces {
		for _, at := range pieces {
			fields.Write(6, uint16(at+1))
		}
	}
	fields.Write(3, uint16(t.die))
	fields.Write(2, uint16(t.roller))
	fields.Write(2, uint16(t.sixes))
	fields.WriteFlag(t.choosing)
}
