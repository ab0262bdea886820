package roundfile

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/parlor-chain/parlor/fair/mines"
)

// field is a column of a table, or a key of an object.
type field int

const (
	ignored field = iota
	serverSeed
	clientSeed
	nonce
	mineCount
	positions
	commitment
	fieldCount
)

var fieldNames = [fieldCount]string{"", "serverSeed", "clientSeed", "nonce", "mines", "positions", "commitment"}

var spellings = map[string]field{
	"serverseed": serverSeed,
	"clientseed": clientSeed, "playerseed": clientSeed,
	"nonce": nonce,
	"mines": mineCount, "minecount": mineCount, "minescount": mineCount,
	"positions": positions, "minepositions": positions, "minespositions": positions,
	"commitment": commitment, "serverseedhash": commitment, "hashedserverseed": commitment,
}

// squeeze keeps the letters and digits of a name, in lower case.
func squeeze(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

// present notes the fields that a header or an object names.
type present [fieldCount]bool

func (p *present) add(f field) error {
	if f != ignored && p[f] {
		return fmt.Errorf("%s is named twice", fieldNames[f])
	}
	p[f] = true
	return nil
}

func (p *present) complete() error {
	for _, f := range []field{serverSeed, clientSeed, nonce} {
		if !p[f] {
			return fmt.Errorf("%s is missing", fieldNames[f])
		}
	}
	return nil
}

type values [fieldCount]string

func (v *values) typed() mines.Typed {
	return mines.Typed{
		ServerSeed: v[serverSeed], ClientSeed: v[clientSeed], Nonce: v[nonce],
		Mines: v[mineCount], Positions: v[positions], Commitment: v[commitment],
	}
}

type visitor func(mines.Typed) error
