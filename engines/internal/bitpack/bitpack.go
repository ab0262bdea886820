// Package bitpack reads and writes fields narrower or wider than a byte.
// Fields follow one another from bit 0 of byte 0, each with its lowest bit first.
package bitpack

// Cursor walks over the fields of a buffer, which must be long enough for them.
type Cursor struct {
	data []byte
	bit  uint
}

// Over returns a Cursor at the start of data.
func Over(data []byte) Cursor { return Cursor{data: data} }

// Read returns the next field, of up to 16 bits.
func (c *Cursor) Read(width uint) uint16 {
	var window uint32
	for i, b := range c.data[c.bit/8 : (c.bit+width+7)/8] {
		window |= uint32(b) << (8 * i)
	}
	window >>= c.bit % 8
	c.bit += width
	return uint16(window & (1<<width - 1))
}

// Byte returns the next field, of up to 8 bits.
func (c *Cursor) Byte(width uint) uint8 { return uint8(c.Read(width)) }

// Flag returns the next bit.
func (c *Cursor) Flag() bool {
	set := c.data[c.bit/8]>>(c.bit%8)&1 == 1
	c.bit++
	return set
}

// Write replaces the next field with the low bits of value.
func (c *Cursor) Write(width uint, value uint16) {
	mask := uint32(1<<width-1) << (c.bit % 8)
	window := uint32(value) << (c.bit % 8) & mask
	for i := c.bit / 8; mask != 0; i++ {
		c.data[i] = c.data[i]&^byte(mask) | byte(window)
		mask >>= 8
		window >>= 8
	}
	c.bit += width
}

// WriteFlag replaces the next bit.
func (c *Cursor) WriteFlag(set bool) {
	c.data[c.bit/8] &^= 1 << (c.bit % 8)
	if set {
		c.data[c.bit/8] |= 1 << (c.bit % 8)
	}
	c.bit++
}
