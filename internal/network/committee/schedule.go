package committee

import (
	"fmt"
	"slices"

	"github.com/ethereum/go-ethereum/common"
)

// Notice is how many blocks before its height a handover must be in a block:
// CometBFT seats new validators two blocks after it is told of them.
const Notice = 2

// Entry is a handover with the block that holds it.
type Entry struct {
	Block    uint64   `json:"block"`
	Handover Handover `json:"handover"`
}

// Schedule is every term of a network. Its methods never change it.
type Schedule struct {
	Network  common.Hash
	Founders Committee
	Entries  []Entry
}

// At is the term that commits the block at a height.
func (s Schedule) At(height uint64) Term {
	for _, entry := range slices.Backward(s.Entries) {
		if entry.Handover.Term.Height <= height {
			return entry.Handover.Term
		}
	}
	return Term{Committee: s.Founders}
}

// Last is the latest term, begun or not.
func (s Schedule) Last() Term { return s.At(1<<64 - 1) }

// With is the schedule once a block holds a handover.
func (s Schedule) With(handover Handover, block uint64) (Schedule, error) {
	last := s.Last()
	switch {
	case last.Height > block:
		return s, fmt.Errorf("another handover is already set for height %d", last.Height)
	case handover.Term.Height < block+Notice:
		return s, fmt.Errorf("it is too late for a handover at height %d: the next block is %d", handover.Term.Height, block)
	}
	if err := handover.Follows(last, s.Network); err != nil {
		return s, err
	}
	s.Entries = append(slices.Clone(s.Entries), Entry{Block: block, Handover: handover})
	return s, nil
}

// Mark is what a block's extra data holds: nothing until the first handover,
// and then the last term's digest. So one trusted block hash vouches for the
// whole schedule.
func (s Schedule) Mark() []byte {
	if len(s.Entries) == 0 {
		return nil
	}
	return s.Last().Digest().Bytes()
}
