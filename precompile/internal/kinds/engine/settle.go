package engine

import (
	"fmt"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines/contract"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/precompile/internal/gas"
	"github.com/parlor-chain/parlor/precompile/internal/iapps"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/precompile/internal/table"
	"github.com/parlor-chain/parlor/zbc"
)

// hashesFree is how many of the chain's hashes a round may ask for before it has fuel.
const hashesFree = 8

// posting is a seat's call about its channel.
type posting struct {
	*table.Call
	a       *table.App
	engine  game.Game
	seat    uint8 // the caller's
	signing zbc.Channel
	entries []zbc.Entry
}

func newPosting(c *table.Call, entries []byte) (*posting, error) {
	a, err := c.LoadNamed(iapps.StatusActive)
	if err != nil {
		return nil, err
	}
	c.WantSeats(a)
	k, hasEngine := a.Kind.(Kind)
	if !hasEngine || a.Seats != 2 {
		return nil, iapps.ErrNoChannel.With(a.ID)
	}
	p := &posting{Call: c, a: a, engine: k.Engine, signing: c.Signing(a)}
	if p.seat, err = c.SeatOfActor(a, a.Seats); err != nil {
		return nil, err
	}
	if a.Pending() {
		return nil, iapps.ErrTurnPending.With(a.ID)
	}
	if p.entries, err = zbc.DecodeEntries(entries, api.MaxPosted); err != nil {
		return nil, p.refuse("%s", err)
	}
	return p, nil
}

func (p *posting) refuse(format string, args ...any) error {
	return iapps.ErrBadLine.With(p.a.ID, fmt.Sprintf(format, args...))
}

// Settle is IApps.settleApp.
func Settle(c *table.Call, args sol.Args) error {
	p, err := newPosting(c, args.Bytes(2))
	if err != nil {
		return err
	}
	a, ch, from, list := p.a, p.a.Channel, args.Uint32(1), args.List(3)
	switch {
	case ch == nil:
		return iapps.ErrNoChannel.With(a.ID)
	case from > ch.Tip:
		return iapps.ErrWrongPly.With(a.ID, ch.Tip, from)
	case len(p.entries) == 0 && p.seat != a.Turn && c.GiveNotice(a):
		return nil
	case list.Len != uint64(a.Seats):
		return p.refuse("there must be a signature, or an empty one, for each of the 2 seats")
	}
	signatures := make([][]byte, a.Seats)
	for seat := range signatures {
		// One outside the calldata reads as empty, which signs nothing.
		signatures[seat], _ = list.At(uint64(seat))
	}

	// Only the hashes from the agreed ply on are kept, and a signature vouches for all before it.
	if from < ch.Agreed {
		p.entries, from = p.entries[min(int(ch.Agreed-from), len(p.entries)):], ch.Agreed
	}
	known := min(int(ch.Tip-from), len(p.entries))
	lines, err := p.hashFrom(from, known)
	if err != nil {
		return err
	}
	if fork := p.forkIn(lines, known); fork >= 0 {
		return p.convict(lines, fork, signatures)
	}
	switch {
	case known == len(p.entries):
		return p.refuse("it has no move that the chain lacks, which is at ply %d", a.Ply)
	case ch.Stage == table.Left:
		return iapps.ErrNoChannel.With(a.ID)
	case a.Phase == table.Held:
		return iapps.ErrAlreadyEnded.With(a.ID, uint64(a.Deadline))
	}
	p.entries = p.entries[known:]
	return p.extend(lines[known:], signatures)
}

// hashFrom gives the line before each entry, and after the last. The chain has a hash for each of the first known.
func (p *posting) hashFrom(from uint32, known int) ([]zbc.Line, error) {
	lines := []zbc.Line{p.LineAt(p.a, from)}
	if known > hashesFree && !p.Spend(gas.Record*uint64(known)) {
		return nil, table.ErrIncomplete
	}
	for i := range known {
		p.LineAt(p.a, from+uint32(i)+1) // so that all come in one round
	}
	if !p.Complete() || !p.Spend(gas.Entry*uint64(len(p.entries))) {
		return nil, table.ErrIncomplete
	}
	for i, entry := range p.entries {
		lines = append(lines, lines[i].Then(entry))
	}
	return lines, nil
}

// extend plays entries that follow the chain's last. lines has the line before each, and after the last.
func (p *posting) extend(lines []zbc.Line, signatures [][]byte) error {
	a, ch := p.a, p.a.Channel
	if p.foretell(); !p.Complete() || !p.Spend(p.playGas()+gas.Signature*uint64(a.Seats)) {
		return table.ErrIncomplete
	}
	movers, last, err := p.play(p.Vault(a))
	if err != nil {
		return err
	}
	var upTo [2]int // by seat, how many of the entries its signature vouches for
	for i, mover := range movers {
		upTo[mover] = i + 1
	}
	for seat, count := range upTo {
		if count == 0 {
			signatures[seat] = nil
		} else if !p.signing.Moved(lines[count]).SignedBy(p.Seated(a, uint8(seat)), signatures[seat]) {
			return iapps.ErrNotSigned.With(a.ID, uint8(seat), lines[count].Ply-1)
		}
	}

	// The caller vouches for all that it posts, so what is left in doubt is its own last moves.
	other := upTo[1-p.seat]
	if other > 0 || ch.Author != p.seat {
		ch.Agreed = lines[other].Ply
	}
	if a.Ply-ch.Agreed > table.MaxRun {
		return iapps.ErrCounterFull.With(a.ID)
	}
	for _, line := range lines[other:] {
		p.KeepLine(a, line)
	}
	a.FloorBanks()
	if other == 0 && ch.Stage == table.Posted {
		a.ChargeWait(p.seat, p.Number)
	}
	ch.Stage, ch.Author, ch.Tip = table.Posted, p.seat, a.Ply
	p.announce(movers, signatures)
	return follow(p.Call, a, last)
}

// foretell asks for the vault's words that the entries will read.
func (p *posting) foretell() {
	if engine, reads := p.engine.(game.Foreteller); reads {
		moves := make([][]byte, len(p.entries))
		for i, entry := range p.entries {
			moves[i] = entry.Move
		}
		engine.Foretell(position(p.a, p.Vault(p.a)), moves)
	}
}

// playGas is the fuel for playing the entries. A contract's rules take their own besides.
func (p *posting) playGas() (fuel uint64) {
	_, hasSecrets := p.engine.(game.Foreteller)
	for _, entry := range p.entries {
		if fuel += gas.Ply + claimGas(p.engine, entry.Move); hasSecrets && len(entry.Move) > game.MaxPlainMove {
			fuel += gas.Opened
		}
	}
	return fuel
}

// play applies the entries, and returns who made each and what the last led to. It leaves the app as it was before the last's result.
func (p *posting) play(vault game.Vault) (movers []byte, last game.Result, err error) {
	a := p.a
	if rules, byContract := p.engine.(*contract.Game); byContract && len(p.entries) > api.MostPosted(rules.GasLimit) {
		return nil, last, p.refuse("one call plays at most %d moves by these rules", api.MostPosted(rules.GasLimit))
	}
	last = game.TurnOf(a.Turn)
	for i, entry := range p.entries {
		switch {
		case last.Verdict != game.Ongoing:
			return nil, last, p.refuse("the game is over before ply %d", a.Ply)
		case len(entry.Move) == 0:
			return nil, last, p.refuse("the move at ply %d is empty", a.Ply)
		case a.Ply == table.MaxPly:
			return nil, last, iapps.ErrCounterFull.With(a.ID)
		case i > 0:
			p.LogState(a)
		}
		a.Turn = last.Seat
		if last, err = p.engine.Apply(position(a, vault), entry.Move, 0); err != nil {
			return nil, last, iapps.ErrIllegalMove.With(a.ID, fmt.Sprintf("at ply %d: %s", a.Ply, err))
		}
		if a.Turn >= a.Seats { // only in a forged record
			return nil, last, iapps.ErrNoSuchApp.With(a.ID)
		}
		movers = append(movers, a.Turn)
		a.StateClock(entry.Left)
		a.Ply++
		a.Offers &= 1 << a.Turn
	}
	return movers, last, nil
}

// announce logs the entries that have just been played.
func (p *posting) announce(movers []byte, signatures [][]byte) {
	p.Emit(iapps.ChannelPlayed, p.a.ID, p.seat, p.a.Ply-uint32(len(movers)), movers, joined(p.entries), signatures)
}

func joined(entries []zbc.Entry) (data []byte) {
	for _, entry := range entries {
		data = entry.Append(data)
	}
	return data
}
