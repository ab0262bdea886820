package store

import "github.com/ethereum/go-ethereum/common"

// A head word, by byte:
//
//	0-13   fields
//	14-29  the body's first 16 bytes; the rest follow at offsets 1, 2, …
//	30     the offset of one more word to load with it, or 0
//	31     the body's length
const (
	FieldsSize = 14
	headBody   = 16
	// MaxFollowers is the most words that a head brings with it.
	MaxFollowers = (255+15)/32 + 1
)

// Headed is a record that the gateway loads whole from its head's key, which
// is how a move in any game gets all that it needs in one round.
type Headed struct {
	Fields    [FieldsSize]byte
	Body      []byte // at most 255 bytes
	Neighbour uint8
}

// GetHeaded reads a record. One that was never written is all zeros.
func (s *Store) GetHeaded(key common.Hash) Headed {
	head := s.Get(key)
	record := Headed{Fields: [FieldsSize]byte(head[:]), Neighbour: head[30], Body: make([]byte, head[31])}
	rest := record.Body[copy(record.Body, head[FieldsSize:FieldsSize+headBody]):]
	for offset := uint16(1); len(rest) > 0; offset++ {
		word := inverted(s.Get(At(key, offset)))
		rest = rest[copy(rest, word[:]):]
	}
	return record
}

// SetHeaded writes a record.
func (s *Store) SetHeaded(key common.Hash, record Headed) {
	head := common.Hash{30: record.Neighbour, 31: uint8(len(record.Body))}
	copy(head[:], record.Fields[:])
	rest := record.Body[copy(head[FieldsSize:FieldsSize+headBody], record.Body):]
	s.Set(key, head)
	for offset := uint16(1); len(rest) > 0; offset++ {
		var word common.Hash
		rest = rest[copy(word[:], rest):]
		s.Set(At(key, offset), inverted(word))
	}
}

// Fetch appends the records that the gateway loads when it is asked for key.
func Fetch(records []Record, key common.Hash, load func(common.Hash) common.Hash) []Record {
	head := load(key)
	records = append(records, Record{key, head})
	if !IsHead(key) {
		return records
	}
	follow := func(offset uint16) { records = append(records, Record{At(key, offset), load(At(key, offset))}) }
	for offset := range uint16(BodyWords(int(head[31]))) {
		follow(1 + offset)
	}
	if neighbour := head[30]; neighbour != 0 {
		follow(uint16(neighbour))
	}
	return records
}

// inverted keeps an empty board from being stored as zeros. Filling a zero slot
// is the costly kind of write, and the creator should pay for it, not a mover.
func inverted(word common.Hash) common.Hash {
	for i := range word {
		word[i] = ^word[i]
	}
	return word
}

// BodyWords is how many words a body of this size takes beyond its head.
func BodyWords(size int) uint64 { return uint64(size+31-headBody) / 32 }
