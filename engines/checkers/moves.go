package checkers

import (
	"errors"
	"fmt"
)

// The diagonals, as seen with square 1 at the top. Black's men move down, and
// flipping both bits of a direction reverses it.
const (
	downLeft = iota
	downRight
	upLeft
	upRight
	directions

	reversed = 3
)

// shift moves every square of a set one step, dropping those that leave the board.
func shift(set uint32, direction uint8) uint32 {
	// Rows 0, 2, 4 and 6 sit half a step to the right of the others.
	const evenRows, oddRows, rightEdge, leftEdge = 0x0f0f0f0f, 0xf0f0f0f0, 0x08080808, 0x10101010
	even, odd := set&evenRows, set&oddRows
	switch direction {
	case downLeft:
		return even<<4 | (odd&^leftEdge)<<3
	case downRight:
		return (even&^rightEdge)<<5 | odd<<4
	case upLeft:
		return even>>4 | (odd&^leftEdge)>>5
	}
	return (even&^rightEdge)>>3 | odd>>4
}

// facing is the mover's pieces that may go in a direction.
func (b *board) facing(direction uint8) uint32 {
	if direction/2 == b.mover {
		return b.sides[b.mover]
	}
	return b.sides[b.mover] & b.kings
}

// jumpers is the mover's pieces that have something to capture.
func (b *board) jumpers() (set uint32) {
	for direction := range uint8(directions) {
		exposed := shift(b.vacant(), direction^reversed) & b.sides[1-b.mover]
		set |= shift(exposed, direction^reversed) & b.facing(direction)
	}
	return set
}

// movable is the pieces that have a legal move.
func (b *board) movable() (set uint32) {
	if b.jumping != 0 {
		return b.jumping
	}
	if jumpers := b.jumpers(); jumpers != 0 {
		return jumpers
	}
	for direction := range uint8(directions) {
		set |= shift(b.vacant(), direction^reversed) & b.facing(direction)
	}
	return set
}

// landings is where the piece on a square may go in one hop.
func (b *board) landings(from uint8) uint32 {
	piece := bit(from) & b.movable()
	var steps, jumps uint32
	for direction := range uint8(directions) {
		next := shift(piece&b.facing(direction), direction)
		steps |= next & b.vacant()
		jumps |= shift(next&b.sides[1-b.mover], direction) & b.vacant()
	}
	if jumps != 0 {
		return jumps
	}
	return steps
}

// jumped is the square that a hop passes over, or none.
func jumped(from, to uint8) uint32 {
	for direction := range uint8(directions) {
		if next := shift(bit(from), direction); shift(next, direction) == bit(to) {
			return next
		}
	}
	return 0
}

// hop makes one legal step or jump, and passes the turn unless a jump must go on.
func (b *board) hop(from, to uint8) {
	taken, wasKing := jumped(from, to), b.kings&bit(from) != 0
	crowned := !wasKing && crownRows[b.mover]&bit(to) != 0

	b.sides[b.mover] ^= bit(from) | bit(to)
	b.sides[1-b.mover] &^= taken
	b.kings &^= taken | bit(from)
	if wasKing || crowned {
		b.kings |= bit(to)
	}
	b.quiet++
	if taken != 0 || !wasKing {
		b.quiet = 0
	}

	b.jumping = 0
	if taken != 0 && !crowned {
		b.jumping = b.jumpers() & bit(to)
	}
	if b.jumping == 0 {
		b.mover = 1 - b.mover
	}
}

// refusal says why a hop is not allowed.
func (b *board) refusal(from, to uint8) error {
	var neighbours uint32
	for direction := range uint8(directions) {
		neighbours |= shift(bit(from), direction)
	}
	over := jumped(from, to)
	backward := (to < from) == (b.mover == black)
	switch {
	case b.jumping != 0 && b.jumping != bit(from):
		return fmt.Errorf("the piece on %d must go on jumping", b.jumpingNumber())
	case b.vacant()&bit(from) != 0:
		return fmt.Errorf("there is no piece on %d", from+1)
	case b.sides[b.mover]&bit(from) == 0:
		return fmt.Errorf("the piece on %d is %s's", from+1, info.Sides[1-b.mover])
	case over == 0 && neighbours&bit(to) == 0:
		return fmt.Errorf("%d is not one diagonal step or jump from %d", to+1, from+1)
	case b.vacant()&bit(to) == 0:
		return fmt.Errorf("square %d is taken", to+1)
	case backward && b.kings&bit(from) == 0:
		return errors.New("only a king moves backward")
	case over != 0:
		return fmt.Errorf("there is nothing to capture between %d and %d", from+1, to+1)
	}
	return errors.New("a capture is forced")
}

func endsAt(square uint8) error { return fmt.Errorf("the move ends on %d", square+1) }
