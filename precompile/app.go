package precompile

import (
	"math"

	"github.com/ethereum/go-ethereum/common"

	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/precompile/internal/store"
)

// Where an app keeps its words, as offsets from its head. The engine's state
// runs on from the head itself.
const (
	seatsOffset   = 16
	termsOffset   = 32
	invitedOffset = 48
	vaultOffset   = 256
)

const (
	minClock = 10
	maxClock = 1<<24 - 1
	maxPly   = 1<<24 - 1
)

// phase is finer than status: an active app is drawing, playing or rolling.
type phase uint8

const (
	phaseOpen    phase = iota + 1
	phaseDrawing       // awaiting its first seat, or a bet's draw
	phasePlaying       // a seat is on the clock
	phaseRolling       // a move is stored, awaiting its dice
	phaseFinished
	phaseClosed
)

// The values of IApps.Status.
const (
	statusNone uint8 = iota
	statusOpen
	statusActive
	statusFinished
	statusClosed
)

// noFirst is the first seat of an app that has not drawn one.
const noFirst = 0xf

// app is all that a move needs. Its head's fields, by byte:
//
//	0      game
//	1      phase << 4 | seats
//	2      first << 4 | turn
//	3      draw offers, a bit for each seat
//	4-6    ply
//	7-10   deadline
//	11-13  clock
//
// Its body is the game's state, and its neighbour the seat on the clock.
type app struct {
	id uint64
	*listing

	phase                phase
	seats, first, turn   uint8
	offers               uint8
	ply, deadline, clock uint32
	state                []byte
}

func appKey(id uint64) common.Hash {
	var name [8]byte
	be.PutUint64(name[:], id)
	return store.HeadKey(tableApps, name[:])
}

func (a *app) key(offset uint16) common.Hash { return store.At(appKey(a.id), offset) }

func (c *call) loadApp(id uint64) (*app, error) {
	head := c.store.GetHeaded(appKey(id))
	f := head.Fields
	a := &app{
		id: id, listing: listings[f[0]],
		phase: phase(f[1] >> 4), seats: f[1] & 0xf, first: f[2] >> 4, turn: f[2] & 0xf, offers: f[3],
		ply: be.Uint32(f[3:]) & maxPly, deadline: be.Uint32(f[7:]), clock: be.Uint32(f[10:]) & maxClock,
		state: head.Body,
	}
	if a.listing == nil || a.status() == statusNone || !a.kind.sound(a) {
		return nil, errNoSuchApp.with(id)
	}
	return a, nil
}

// loadAppWith loads the app that the call names, if it has this status.
func (c *call) loadAppWith(status uint8) (*app, error) {
	a, err := c.loadApp(c.app)
	if err == nil && a.status() != status {
		return nil, errWrongStatus.with(a.id, a.status(), status)
	}
	return a, err
}

func (c *call) saveApp(a *app) {
	head := store.Headed{Body: a.state}
	f := head.Fields[:]
	// Each 24-bit number goes in before the byte that precedes it.
	be.PutUint32(f[10:], a.clock)
	be.PutUint32(f[7:], a.deadline)
	be.PutUint32(f[3:], a.ply)
	f[0], f[1], f[2], f[3] = a.info.Number, byte(a.phase)<<4|a.seats, a.first<<4|a.turn, a.offers
	if a.phase == phasePlaying {
		head.Neighbour = seatsOffset + a.turn
	}
	c.store.SetHeaded(appKey(a.id), head)
}

func (a *app) status() uint8 {
	switch a.phase {
	case phaseOpen:
		return statusOpen
	case phaseDrawing, phasePlaying, phaseRolling:
		return statusActive
	case phaseFinished:
		return statusFinished
	case phaseClosed:
		return statusClosed
	default:
		return statusNone
	}
}

func (a *app) pending() bool { return a.phase == phaseDrawing || a.phase == phaseRolling }

func (a *app) position(vault game.Vault) game.Position {
	p := game.Position{State: a.state, Seats: a.seats, First: a.first, Turn: a.turn, Vault: vault}
	if a.first == noFirst {
		p.First = a.turn
	}
	return p
}

func (a *app) restartClock(number uint64) {
	a.deadline = uint32(min(number+uint64(a.clock), math.MaxUint32))
}

// appVault keeps an engine's vault in the app's storage.
type appVault struct {
	store *store.Store
	head  common.Hash
}

func (c *call) vault(id uint64) game.Vault { return &appVault{c.store, appKey(id)} }

func (v *appVault) Word(index uint8) [32]byte { return v.store.Get(v.key(index)) }

func (v *appVault) SetWord(index uint8, word [32]byte) { v.store.Set(v.key(index), word) }

func (v *appVault) key(index uint8) common.Hash { return store.At(v.head, vaultOffset+uint16(index)) }
