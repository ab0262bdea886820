// Package sfmt is the SFMT-19937 generator of Saito and Matsumoto, with a key
// of 32 bytes. It serves only to repeat CoinPoker's shuffles, and keeps no secret.
package sfmt

import (
	"encoding/binary"
	"math/bits"

	"github.com/parlor-chain/parlor/fair"
)

const (
	size     = 624 // words of state
	keyWords = 8
	// Keying stirs each word into two that lie this far ahead.
	near, far = 306, 317
	// Refilling works on blocks of four words, and picks one this far ahead.
	lanes, pick = 4, 122
)

var masks = [lanes]uint32{0xdfffffef, 0xddfecb7f, 0xbffaffff, 0xbffffff6}

type state [size]uint32

// New is the generator's output under a key, read as little-endian words.
func New(key [32]byte) fair.Stream {
	s, used := keyed(key), size
	return func() uint32 {
		if used == size {
			s.refill()
			used = 0
		}
		used++
		return s[used-1]
	}
}

func keyed(key [32]byte) *state {
	s := new(state)
	for i := range s {
		s[i] = 0x8b8b8b8b
	}
	for i := range uint32(size) {
		x := s[i] ^ s[(i+near)%size] ^ s[(i+size-1)%size]
		r := (x ^ x>>27) * 1664525
		s[(i+near)%size] += r
		r += i
		if i == 0 {
			r += keyWords
		} else if i <= keyWords {
			r += binary.LittleEndian.Uint32(key[4*(i-1):])
		}
		s[(i+far)%size] += r
		s[i] = r
	}
	for i := range uint32(size) {
		x := s[i] + s[(i+near)%size] + s[(i+size-1)%size]
		r := (x ^ x>>27) * 1566083941
		s[(i+near)%size] ^= r
		r -= i
		s[(i+far)%size] ^= r
		s[i] = r
	}
	// Odd parity here is what guarantees the full period.
	if bits.OnesCount32(s[0]&1^s[3]&0x13c9e684)%2 == 0 {
		s[0] ^= 1
	}
	return s
}

// block copies out one 128-bit value, low lane first. Indices wrap.
func (s *state) block(i int) [lanes]uint32 {
	return [lanes]uint32(s[(i*lanes+size)%size:])
}

func (s *state) refill() {
	for i := range size / lanes {
		own, ahead, older, last := s.block(i), s.block(i+pick), s.block(i-2), s.block(i-1)
		for lane := range lanes {
			// These two shifts span the whole block, so a byte crosses between lanes.
			up, down := own[lane]<<8, older[lane]>>8
			if lane > 0 {
				up |= own[lane-1] >> 24
			}
			if lane < lanes-1 {
				down |= older[lane+1] << 24
			}
			s[i*lanes+lane] ^= up ^ ahead[lane]>>11&masks[lane] ^ down ^ last[lane]<<18
		}
	}
}
