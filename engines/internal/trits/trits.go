// Package trits stores cells that have three values, five to a byte. Each byte
// is a number in base 3 whose lowest digit is the first of its cells.
package trits

// PerByte is the number of cells in a byte.
const PerByte = 5

var powers = [PerByte]uint8{1, 3, 9, 27, 81}

var digits = func() (table [243][PerByte]uint8) {
	for value := range table {
		for i, power := range powers {
			table[value][i] = uint8(value) / power % 3
		}
	}
	return table
}()

// Unpack fills cells from packed, and reports whether packed was well formed
// and held exactly that many.
func Unpack(cells []uint8, packed []byte) bool {
	if len(cells) != len(packed)*PerByte {
		return false
	}
	for i, value := range packed {
		if int(value) >= len(digits) {
			return false
		}
		copy(cells[i*PerByte:], digits[value][:])
	}
	return true
}

// Fill gives a value, 1 or 2, to a cell that holds 0.
func Fill(packed []byte, cell int, value uint8) {
	packed[cell/PerByte] += value * powers[cell%PerByte]
}
