package dispatch

import (
	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/precompile/internal/iapps"
	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/precompile/internal/table"
	"github.com/parlor-chain/parlor/zbc"
)

// perform runs a native transaction's action, by the same handlers as the ABI's.
func (c *Call) perform(action zbc.Action) (err error) {
	switch action := action.(type) {
	case zbc.Send:
		return c.Ledger.Transfer(c.Actor, action.To.Bytes(), action.Amount)
	case zbc.CreateApp:
		if channel, left := action.LeftChannelByte(); left {
			return iapps.ErrBadTerm.With("channel", uint64(channel), uint64(0), uint64(1))
		}
		token := c.Ledger.TokenNumbered(uint64(action.Token))
		if action.Token != 0 && token == nil {
			return iapps.ErrUnknownToken.With(action.Token)
		}
		return c.Open(table.Opening{
			Game: action.Game, Seats: uint64(action.Seats), Stake: action.Stake, Token: token,
			Invited: challenge(action.Opponent), Params: action.Params, KeepAlives: abi.NoKeepAliveLimit, Challenge: true, Channel: action.Channel,
		})
	case zbc.JoinApp:
		return c.Join()
	case zbc.AppMove:
		return c.Move(action.Move, nil)
	case zbc.ResignApp:
		return c.Resign(nil)
	case zbc.ClaimAppTimeout:
		return c.Claim()
	case zbc.Call:
		_, err = c.dispatch(action.Data)
		return err
	default:
		return iapps.ErrMalformedTransaction.With("unknown action")
	}
}

// NamedApp is the existing app that a native action is about, if there is one.
func NamedApp(action zbc.Action) (id uint64, named bool) {
	switch action := action.(type) {
	case zbc.JoinApp:
		return action.App, true
	case zbc.AppMove:
		return action.App, true
	case zbc.ResignApp:
		return action.App, true
	case zbc.ClaimAppTimeout:
		return action.App, true
	case zbc.Call:
		if _, m := methodOf(action.Data); m != nil && m.namesApp {
			if args, ok := sol.Check(m.inputs, action.Data[selectorSize:]); ok {
				return args.Uint64(0), true
			}
		}
	}
	return 0, false
}
