package betting

import (
	"iter"
	"math/bits"
)

// MaxSeats is the size of a full table.
const MaxSeats = 6

// Set has bit n for seat n.
type Set uint8

// Only is the set of one seat.
func Only(seat uint8) Set { return 1 << seat }

// First is the set of the first count seats.
func First(count uint8) Set { return 1<<count - 1 }

// Has reports whether a seat is in the set.
func (s Set) Has(seat uint8) bool { return s&Only(seat) != 0 }

// Len counts the seats.
func (s Set) Len() int { return bits.OnesCount8(uint8(s)) }

// Lowest is the set's first seat.
func (s Set) Lowest() uint8 { return uint8(bits.TrailingZeros8(uint8(s))) }

// All yields the seats in ascending order.
func (s Set) All() iter.Seq[uint8] {
	return func(yield func(uint8) bool) {
		for left := s; left != 0; left &= left - 1 {
			if !yield(left.Lowest()) {
				return
			}
		}
	}
}

// List is the seats in ascending order.
func (s Set) List() []int {
	list := []int{}
	for seat := range s.All() {
		list = append(list, int(seat))
	}
	return list
}

// After is the set's next seat to the left of this one. With no other, it is that seat itself.
func (s Set) After(seat uint8) uint8 {
	for step := uint8(1); step < MaxSeats; step++ {
		if next := (seat + step) % MaxSeats; s.Has(next) {
			return next
		}
	}
	return seat
}
