package fair

import (
	"crypto/sha3"
	"encoding/binary"
)

// Shake is the SHAKE256 output of data, as words.
func Shake(data []byte) Stream {
	shake := sha3.NewSHAKE256()
	_, _ = shake.Write(data) // a hash cannot fail
	var word [4]byte
	return func() uint32 {
		_, _ = shake.Read(word[:])
		return binary.BigEndian.Uint32(word[:])
	}
}
