package bitpack

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestLowestBitComesFirst(t *testing.T) {
	data := []byte{0xff, 0xff}
	fields := Over(data)
	fields.WriteFlag(false)
	fields.Write(9, 0x101)
	require.Equal(t, []byte{0x02, 0xfe}, data)
}

func TestFieldsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		widths := rapid.SliceOfN(rapid.UintRange(1, 16), 8, 8).Draw(t, "widths")
		values := rapid.SliceOfN(rapid.Uint16(), 8, 8).Draw(t, "values")
		data := rapid.SliceOfN(rapid.Byte(), 16, 16).Draw(t, "old contents")
		writer, reader := Over(data), Over(data)
		for i, width := range widths {
			writer.Write(width, values[i])
		}
		for i, width := range widths {
			require.Equal(t, values[i]&(1<<width-1), reader.Read(width))
		}
	})
}
