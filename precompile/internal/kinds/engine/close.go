package engine

import (
	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/precompile/internal/gas"
	"github.com/parlor-chain/parlor/precompile/internal/iapps"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/precompile/internal/table"
	"github.com/parlor-chain/parlor/zbc"
)

// CloseChannel is IApps.closeApp with a result. The call itself is the caller's signature.
func CloseChannel(c *table.Call, args sol.Args) error {
	p, err := newPosting(c, args.Bytes(7))
	if err != nil {
		return err
	}
	a, ch, signer, signature := p.a, p.a.Channel, 1-p.seat, args.Bytes(8)
	end := zbc.Line{Ply: args.Uint32(1), Hash: args.Word(2)}
	signed := zbc.Result{Outcome: args.Uint8(3), Seat: args.Uint8(4), Ending: args.Uint8(5), Private: args.Bool(6)}
	result := resultOf(signed)
	// A seat cannot withdraw a resignation by getting another move to the chain first.
	conceded := (signed.Outcome == iapps.OutcomeResign || signed.Outcome == iapps.OutcomeTimeout) && signed.Seat == signer &&
		(ch == nil || ch.Stage != table.Quiet) && len(p.entries) == 0

	switch {
	case !api.IsResult(signed, &a.Info):
		return p.refuse("no game of this kind ends so")
	case end.Ply > table.MaxPly:
		return iapps.ErrCounterFull.With(a.ID)
	case !c.Terms(a).HasChannel(), !conceded && (ch == nil || ch.Stage == table.Left):
		return iapps.ErrNoChannel.With(a.ID)
	case conceded:
	case end.Ply < a.Ply, !signed.Private && int(end.Ply-a.Ply) > len(p.entries):
		return iapps.ErrWrongPly.With(a.ID, a.Ply, end.Ply-min(end.Ply, uint32(len(p.entries))))
	case signed.Private && len(p.entries) > 0:
		return p.refuse("a private result has no moves")
	case a.Phase == table.Held && end.Ply > a.Ply:
		return iapps.ErrAlreadyEnded.With(a.ID, uint64(a.Deadline))
	}
	shown := !conceded && (!signed.Private || end.Ply == a.Ply)
	var line zbc.Line
	if shown {
		p.entries, line = p.entries[len(p.entries)-int(end.Ply-a.Ply):], c.LineAt(a, a.Ply)
		p.foretell()
	}
	if !p.spendBefore(result, gas.Signature+gas.Entry*uint64(len(p.entries))+p.playGas()) {
		return table.ErrIncomplete
	}
	if !p.signing.Ended(end, signed).SignedBy(c.Seated(a, signer), signature) {
		return iapps.ErrNotSigned.With(a.ID, signer, end.Ply)
	}

	if shown {
		if err := p.playOut(line, end, result); err != nil {
			return err
		}
	} else if end.Ply > a.Ply {
		c.Hide(a, end.Ply)
	}
	c.Emit(iapps.ChannelClosed, a.ID, signer, end.Ply, end.Hash, signed.Ending, signed.Private, signature)
	return finish(c, a, result)
}

func resultOf(r zbc.Result) table.Result {
	return table.Result{Outcome: r.Outcome, Seat: r.Seat, Ending: r.Ending}
}

// playOut plays the entries, which must lead from line to end, and to a position that can have the result.
func (p *posting) playOut(line, end zbc.Line, result table.Result) error {
	a := p.a
	for _, entry := range p.entries {
		line = line.Then(entry)
	}
	if line != end {
		return p.refuse("the moves do not lead to the hash that was signed")
	}
	// Nothing reads a vault after a game's last moves, so what they write is not stored.
	movers, last, err := p.play(&game.Overlay{Under: p.Vault(a).Word})
	if err != nil {
		return err
	}
	if len(movers) > 0 {
		p.announce(movers, nil)
	}
	agreed := result == table.Result{Outcome: iapps.OutcomeDraw, Seat: abi.NoSeat, Ending: api.EndingAgreed}
	var fits bool
	switch {
	case a.Phase == table.Held:
		fits = result == a.Channel.Held
	case last.Verdict != game.Ongoing:
		fits = result == resultOf(api.ResultOf(last))
	default:
		a.Turn = last.Seat
		fits = agreed || result.Outcome == iapps.OutcomeResign || result == resultOf(api.ResultIfLate(p.engine, position(a, nil)))
	}
	if !fits {
		return p.refuse("the rules give these moves another result")
	}
	return nil
}
