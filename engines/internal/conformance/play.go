package conformance

import (
	"bytes"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/engines/game"
)

// maxTurns is far more than any game takes at random.
const maxTurns = 20_000

// table is one way to seat a game.
type table struct{ seats, first uint8 }

func (s Subject) tables() []table {
	info := s.Game.Info()
	var tables []table
	for seats := info.MinSeats; seats <= info.MaxSeats; seats++ {
		for first := range seats {
			if !info.JoinerFirst || first == seats-1 {
				tables = append(tables, table{seats, first})
			}
		}
	}
	return tables
}

// turn is one move of a recorded game.
type turn struct {
	position game.Position // before the move
	legal    [][]byte
	move     []byte
	owed     bool // the move came from the Duty
	draw     uint64
	result   game.Result
	after    []byte // the state that the move left
}

// play records a game of random moves, and returns its last position too.
func (s Subject) play(tb testing.TB, at table, seed int) ([]turn, game.Position) {
	source := rand.NewChaCha8([32]byte{byte(seed), at.seats, at.first})
	random := rand.New(source)
	var params []byte
	var duty Duty
	if s.Setup != nil {
		params, duty = s.Setup(tb, source)
	}
	match, err := game.NewMatch(s.Game, at.seats, at.first, params)
	require.NoError(tb, err)
	require.LessOrEqual(tb, len(match.Position.State), game.MaxState)

	var turns []turn
	for !match.Over() {
		require.Less(tb, len(turns), maxTurns, "the game does not end")
		next := turn{position: snapshot(match.Position), draw: random.Uint64()}
		next.legal = s.Game.Legal(inClient(next.position))
		if duty != nil {
			next.move = duty(inClient(next.position))
			next.owed = next.move != nil
		}
		if !next.owed {
			require.NotEmpty(tb, next.legal, "no move in the unfinished state %x", next.position.State)
			next.move = next.legal[random.IntN(len(next.legal))]
			if s.Paths {
				next.move = next.move[:2+random.IntN(len(next.move)-1)]
			}
		}
		require.NoError(tb, match.Play(next.move, next.draw), "move %x in state %x", next.move, next.position.State)
		next.result, next.after = match.Result, bytes.Clone(match.Position.State)
		turns = append(turns, next)
	}
	return turns, inClient(match.Position)
}

// sample records the turns of some games at every table.
func (s Subject) sample(tb testing.TB, games int) []turn {
	var all []turn
	for _, table := range s.tables() {
		for seed := range games {
			turns, _ := s.play(tb, table, seed)
			all = append(all, turns...)
		}
	}
	return all
}

// snapshot copies a Match's position, vault and all.
func snapshot(p game.Position) game.Position {
	words := sparseVault{}
	for index, word := range p.Vault.(*game.MemoryVault) {
		if word != [32]byte{} {
			words[uint8(index)] = word
		}
	}
	p.State, p.Vault = bytes.Clone(p.State), words
	return p
}

// inClient copies a position as a client holds it, with no vault.
func inClient(p game.Position) game.Position {
	p.State, p.Vault = bytes.Clone(p.State), nil
	return p
}

// fork copies a position so that a move can be tried on it.
func fork(p game.Position) (game.Position, *overlay) {
	vault := &overlay{under: p.Vault, written: sparseVault{}}
	p.State, p.Vault = bytes.Clone(p.State), vault
	return p, vault
}

type sparseVault map[uint8][32]byte

func (v sparseVault) Word(index uint8) [32]byte { return v[index] }

func (v sparseVault) SetWord(index uint8, word [32]byte) { v[index] = word }

// overlay keeps writes apart from the vault under it.
type overlay struct {
	under   game.Vault
	written sparseVault
}

func (v *overlay) Word(index uint8) [32]byte {
	if word, ok := v.written[index]; ok {
		return word
	}
	return v.under.Word(index)
}

func (v *overlay) SetWord(index uint8, word [32]byte) { v.written[index] = word }
