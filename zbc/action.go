package zbc

import (
	"encoding/binary"
	"fmt"
)

// TxType is the u32 that opens a native transaction.
type TxType uint32

// The transaction types.
const (
	TxSend            TxType = 1
	TxCreateApp       TxType = 24
	TxJoinApp         TxType = 25
	TxAppMove         TxType = 26
	TxResignApp       TxType = 27
	TxClaimAppTimeout TxType = 28
	TxCall            TxType = 28672
)

var txNames = map[TxType]string{
	TxSend:            "SendZBC",
	TxCreateApp:       "CreateApp",
	TxJoinApp:         "JoinApp",
	TxAppMove:         "AppMove",
	TxResignApp:       "ResignApp",
	TxClaimAppTimeout: "ClaimAppTimeout",
	TxCall:            "Call",
}

// String is the type's name, or "" if it has none.
func (t TxType) String() string { return txNames[t] }

// Action is what a transaction does: one of the struct types below.
type Action interface {
	Type() TxType
	appendBody(body []byte) []byte
}

// Send moves money between two ledger balances.
type Send struct {
	To     Account
	Amount Amount
}

// CreateApp opens a game and takes its first seat.
type CreateApp struct {
	Game   uint8
	Token  int64  // its number, or 0 for ZBC
	Stake  Amount // in that token's units
	Seats  uint8
	Params []byte
	// Opponent is the bytes of the only account that may join, or empty. It is
	// left undecoded so that the chain can refuse any other kind of account.
	Opponent []byte
	Channel  bool
	// ChannelZero writes a channel byte of 00 where Channel is false. It means the same as no byte.
	ChannelZero bool
}

// JoinApp takes a seat and pays the stake.
type JoinApp struct{ App uint64 }

// AppMove plays a move, or with an empty Move keeps the clock alive.
type AppMove struct {
	App  uint64
	Move []byte
}

// ResignApp gives up an active game.
type ResignApp struct{ App uint64 }

// ClaimAppTimeout ends a game whose clock has run out.
type ClaimAppTimeout struct{ App uint64 }

// Call carries the IApps calldata of any other action.
type Call struct{ Data []byte }

// Type implements Action.
func (Send) Type() TxType { return TxSend }

// Type implements Action.
func (CreateApp) Type() TxType { return TxCreateApp }

// Type implements Action.
func (JoinApp) Type() TxType { return TxJoinApp }

// Type implements Action.
func (AppMove) Type() TxType { return TxAppMove }

// Type implements Action.
func (ResignApp) Type() TxType { return TxResignApp }

// Type implements Action.
func (ClaimAppTimeout) Type() TxType { return TxClaimAppTimeout }

// Type implements Action.
func (Call) Type() TxType { return TxCall }

var le = binary.LittleEndian

func (a Send) appendBody(body []byte) []byte { return le.AppendUint64(body, uint64(a.Amount)) }

func (a CreateApp) appendBody(body []byte) []byte {
	body = le.AppendUint64(append(body, a.Game), uint64(a.Token))
	body = append(le.AppendUint64(body, uint64(a.Stake)), a.Seats)
	body = append(le.AppendUint16(body, uint16(len(a.Params))), a.Params...)
	switch body = append(body, a.Opponent...); {
	case a.Channel:
		body = append(body, 1)
	case a.ChannelZero:
		body = append(body, 0)
	}
	return body
}

func (a JoinApp) appendBody(body []byte) []byte { return le.AppendUint64(body, a.App) }

func (a AppMove) appendBody(body []byte) []byte {
	return append(le.AppendUint16(le.AppendUint64(body, a.App), uint16(len(a.Move))), a.Move...)
}

func (a ResignApp) appendBody(body []byte) []byte { return le.AppendUint64(body, a.App) }

func (a ClaimAppTimeout) appendBody(body []byte) []byte { return le.AppendUint64(body, a.App) }

func (a Call) appendBody(body []byte) []byte { return append(body, a.Data...) }

func (r *reader) createApp() CreateApp {
	a := CreateApp{
		Game:     r.u8("game"),
		Token:    int64(r.u64("token")),
		Stake:    r.amount("stake"),
		Seats:    r.u8("seats"),
		Params:   r.take(uint32(r.u16("params length")), "params"),
		Opponent: r.rest(),
	}
	if channel, found := a.LeftChannelByte(); found && channel <= 1 {
		a.Opponent, a.Channel, a.ChannelZero = a.Opponent[:len(a.Opponent)-1], channel == 1, channel == 0
	}
	return a
}

// LeftChannelByte finds a channel byte that is still in Opponent, since no account is 1 or 37
// bytes long. Decoding leaves there only one that is neither 00 nor 01, for the chain to refuse.
func (a CreateApp) LeftChannelByte() (channel byte, found bool) {
	if last := len(a.Opponent) - 1; last == 0 || last == typeSize+keySize {
		return a.Opponent[last], true
	}
	return 0, false
}

func decodeAction(kind TxType, recipient Account, body []byte) (Action, error) {
	r := reader{data: body}
	var action Action
	switch kind {
	case TxSend:
		action = Send{To: recipient, Amount: r.amount("amount")}
	case TxCreateApp:
		action = r.createApp()
	case TxJoinApp:
		action = JoinApp{App: r.u64("app")}
	case TxAppMove:
		action = AppMove{App: r.u64("app"), Move: r.take(uint32(r.u16("move length")), "move")}
	case TxResignApp:
		action = ResignApp{App: r.u64("app")}
	case TxClaimAppTimeout:
		action = ClaimAppTimeout{App: r.u64("app")}
	case TxCall:
		action = Call{Data: r.rest()}
	default:
		return nil, fmt.Errorf("unknown transaction type %d", uint32(kind))
	}
	switch {
	case r.err != nil:
		return nil, fmt.Errorf("in the body of %s: %w", kind, r.err)
	case len(r.data) > 0:
		return nil, fmt.Errorf("the body of %s has %d bytes too many", kind, len(r.data))
	case kind == TxSend && recipient.IsZero():
		return nil, fmt.Errorf("%s needs a recipient", kind)
	case kind != TxSend && !recipient.IsZero():
		return nil, fmt.Errorf("%s takes no recipient", kind)
	}
	return action, nil
}
