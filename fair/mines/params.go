package mines

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"
)

const (
	// Game is the number of Mines on the chain.
	Game = 64
	// MaxClientSeed is the longest client seed that the chain takes, in bytes.
	MaxClientSeed = 256

	paramsHead = 1 + 32
)

// Params is what a player opens a round with.
type Params struct {
	Mines      uint8
	Commitment [32]byte
	ClientSeed string
}

// Bytes is the params of createApp.
func (p Params) Bytes() []byte {
	return slices.Concat([]byte{p.Mines}, p.Commitment[:], []byte(p.ClientSeed))
}

// DecodeParams reads and checks the params of createApp.
func DecodeParams(data []byte) (Params, error) {
	if len(data) < paramsHead {
		return Params{}, fmt.Errorf("a mine count and a commitment take %d bytes, not %d", paramsHead, len(data))
	}
	clientSeed := data[paramsHead:]
	switch {
	case len(clientSeed) > MaxClientSeed:
		return Params{}, fmt.Errorf("a client seed has at most %d bytes, not %d", MaxClientSeed, len(clientSeed))
	case !utf8.Valid(clientSeed):
		return Params{}, errors.New("the client seed is not UTF-8")
	}
	return Params{Mines: data[0], Commitment: [32]byte(data[1:]), ClientSeed: string(clientSeed)}, checkCount(int(data[0]))
}

func checkCount(mines int) error {
	if mines < 1 || mines > MaxMines {
		return fmt.Errorf("a round has 1 to %d mines, not %d", MaxMines, mines)
	}
	return nil
}

func checkTile(tile int) error {
	if tile < 0 || tile >= Tiles {
		return fmt.Errorf("tile %d is off the board: tiles count from 0 to %d", tile, Tiles-1)
	}
	return nil
}
