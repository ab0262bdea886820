package game

import (
	"errors"
	"fmt"
)

// Match plays a game in memory, as the chain would: for replays and tests.
type Match struct {
	Game     Game
	Position Position
	Result   Result // of the last move
}

// NewMatch starts a game in which seat first moves first.
func NewMatch(g Game, seats, first uint8, params []byte) (*Match, error) {
	p := Position{Seats: seats, First: first, Turn: first, Vault: new(MemoryVault)}
	info := g.Info()
	if !p.Fits(&info) {
		return nil, fmt.Errorf("%s cannot start with %d seats and seat %d first", info.Name, seats, first)
	}
	state, err := g.Start(seats, params, p.Vault)
	if err != nil {
		return nil, err
	}
	p.State = state
	return &Match{Game: g, Position: p, Result: TurnOf(first)}, nil
}

// Over reports whether a move has ended the game.
func (m *Match) Over() bool { return m.Result.Verdict != Ongoing }

// Play applies a move for the seat whose turn it is.
func (m *Match) Play(move []byte, draw uint64) error {
	if m.Over() {
		return errors.New("the game is over")
	}
	result, err := m.Game.Apply(m.Position, move, draw)
	if err == nil {
		m.follow(result)
	}
	return err
}

// Leave puts out a seat that has resigned or is late, while at least two others play on.
func (m *Match) Leave(seat uint8) error {
	if m.Over() || seat >= m.Position.Seats || IsOut(m.Game, m.Position, seat) {
		return fmt.Errorf("seat %d is not in play", seat)
	}
	p := m.Position
	p.Out |= 1 << seat
	result, err := Leave(m.Game, p, seat)
	if err == nil {
		m.Position = p
		m.follow(result)
	}
	return err
}

func (m *Match) follow(result Result) {
	if m.Result = result; !m.Over() {
		m.Position.Turn = result.Seat
	}
}

// MemoryVault is a Vault held in memory.
type MemoryVault [256][32]byte

// Word implements Vault.
func (v *MemoryVault) Word(index uint8) [32]byte { return v[index] }

// SetWord implements Vault.
func (v *MemoryVault) SetWord(index uint8, word [32]byte) { v[index] = word }

// Overlay is a Vault that keeps what is written to it, and leaves the one under it as it was.
type Overlay struct {
	Under   func(index uint8) [32]byte
	Written map[uint8][32]byte
}

// Word implements Vault.
func (v *Overlay) Word(index uint8) [32]byte {
	if word, found := v.Written[index]; found {
		return word
	}
	return v.Under(index)
}

// SetWord implements Vault.
func (v *Overlay) SetWord(index uint8, word [32]byte) {
	if v.Written == nil {
		v.Written = map[uint8][32]byte{}
	}
	v.Written[index] = word
}
