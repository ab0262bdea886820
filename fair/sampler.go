package fair

import "slices"

// Stream gives the next big-endian word of a stream of bytes.
type Stream func() uint32

// Step is what the sampler made of one word.
type Step struct {
	Word     uint32 `json:"word"`
	Left     int    `json:"left"` // items to pick from
	Rejected bool   `json:"rejected"`
	Item     int    `json:"item"` // the one picked; -1 if the word was rejected
}

// Sample picks count of the items 0 to items-1, none twice and each as likely
// as any other, and returns them in the order drawn with every step taken.
func Sample(next Stream, items, count uint8) (picked []uint8, steps []Step) {
	left := make([]uint8, items)
	for i := range left {
		left[i] = uint8(i)
	}
	count = min(count, items)
	picked, steps = make([]uint8, 0, count), make([]Step, 0, count)
	for len(picked) < int(count) {
		word, size := next(), uint64(len(left))
		// Words past the last whole multiple of size would favour the first items.
		if uint64(word) >= (1<<32)/size*size {
			steps = append(steps, Step{Word: word, Left: len(left), Rejected: true, Item: -1})
			continue
		}
		at := int(uint64(word) % size)
		picked, steps = append(picked, left[at]), append(steps, Step{Word: word, Left: len(left), Item: int(left[at])})
		left = slices.Delete(left, at, at+1)
	}
	return picked, steps
}
