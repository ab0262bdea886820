package postbox

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/ethereum/go-ethereum/common/hexutil"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines/contract"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/internal/base/lists"
	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

const (
	// maxEntry leaves room for the rest of the transaction that would post it.
	maxEntry = zbc.MaxTransactionSize - 1024
	// maxBytes is the most that one channel's moves take: some 3,000 of chess.
	maxBytes = 256 << 10
	// overhead is about what a channel takes before its first move, notes included.
	overhead = 1536
	// noteLag is how many moves a note can surely be behind.
	noteLag = 32
)

// errOvertaken means that another copy of the channel was filed first, or this one dropped, so the work must be done again.
var errOvertaken = errors.New("the channel has been replaced")

// channel is one game's moves, and the position after them.
type channel struct {
	box      *Box
	id       uint64
	openedAt uint64      // the box's count of commits
	stale    atomic.Bool // whether the app has changed on the chain since shut was worked out
	filed    int         // the bytes counted against the box, under its lock

	mu sync.Mutex
	standing
	seats     []zbc.Account
	left      [2]uint64 // milliseconds on each seat's game clock
	increment uint64
	// Anyone can send a note, so its line is worked out from the older of these, and not from the start.
	marks [2]mark
}

// standing is all that describes a channel.
type standing struct {
	match    game.Match
	codeSize int // of a contract's rules
	view     api.View
	start    zbc.Line // where the chain was when the channel came here
	line     zbc.Line
	moves    record
	notes    []api.ChannelNote
	movedAt  time.Time
	shut     error // why it takes no more

	states     [][]byte // before each move, by a contract's rules
	stateBytes int
}

// mark is a line, and the place in the record of the move after it.
type mark struct {
	zbc.Line
	at int
}

func refuse(name string, values ...any) error { return api.Refused(abi.NewRevert(name, values...)) }

func (ch *channel) do(work func(*channel) error) error {
	ch.mu.Lock()
	defer ch.mu.Unlock()
	if ch.stale.Swap(false) || ch.match.Game == nil {
		if err := ch.box.read(ch.catchUp); err != nil {
			ch.stale.Store(true)
			return err
		}
	}
	return work(ch)
}

// catchUp reads the app. The moves stay after the chain has gone another way, since they may show a take-back.
func (ch *channel) catchUp(r precompile.Reader) error {
	app, err := r.ListedApp(ch.id)
	switch {
	case err != nil:
		return err
	case app == nil:
		return api.Errorf(api.CodeNotFound, "there is no app %d", ch.id)
	case app.Channel == nil:
		return refuse("NoChannel", ch.id)
	case ch.match.Game == nil:
		if err := ch.open(r, app); err != nil {
			return err
		}
	}
	posted := app.Channel
	switch ch.shut = nil; {
	case app.Status == api.StatusOpen || app.Pending:
		ch.shut = refuse("TurnPending", ch.id)
	case posted.Held != nil:
		ch.shut = refuse("AlreadyEnded", ch.id, uint64(app.Deadline))
	case posted.Stage != api.StageQuiet && posted.Stage != api.StagePosted, ch.moves.lineAt(ch.start, posted.Tip) != zbc.Line{Ply: posted.Tip, Hash: posted.Hash}:
		ch.shut = refuse("NoChannel", ch.id)
	}
	return nil
}

func (ch *channel) open(r precompile.Reader, app *api.App) (err error) {
	if app.Rules != nil {
		code := r.State.GetCode(app.Rules.Address)
		if app.Rules.Engine, err = contract.New(code); err != nil {
			return err
		}
		ch.codeSize = len(code)
	}
	engine, position, err := app.Position()
	if err != nil {
		return err
	}
	position.Vault = ch.newVault(nil)
	ch.match = game.Match{Game: engine, Position: position, Result: game.TurnOf(position.Turn)}
	ch.seats, ch.view = app.Seats, api.View{Clock: uint32(app.Clock), Variant: app.Variant}
	ch.start = zbc.Line{Ply: app.Ply, Hash: app.Channel.Hash}
	ch.line, ch.marks = ch.start, [2]mark{{Line: ch.start}, {Line: ch.start}}
	if clock := app.GameClock; clock != nil {
		ch.increment = uint64(clock.Increment) * api.BlockMillis
		ch.left = [2]uint64{uint64(clock.Left[0]) * api.BlockMillis, uint64(clock.Left[1]) * api.BlockMillis}
	}
	return nil
}

func (ch *channel) signing() zbc.Channel {
	return zbc.Channel{Network: ch.box.chain.NetworkID(), App: ch.id}
}

// move returns the move, unless it is refused or already here.
func (ch *channel) move(ply uint32, encoded, signature []byte) ([]api.ChannelMove, error) {
	if len(encoded) > maxEntry {
		return nil, api.Errorf(api.CodeLimit, "an entry has at most %d bytes, not %d", maxEntry, len(encoded))
	}
	entry, rest, err := zbc.CutEntry(encoded)
	seat := ch.match.Position.Turn
	switch {
	case err != nil:
		return nil, api.Errorf(api.CodeInvalidParams, "the entry is too short: %s", err)
	case len(rest) > 0:
		return nil, api.Errorf(api.CodeInvalidParams, "the entry has %d bytes after its move", len(rest))
	case ply < ch.line.Ply && ch.has(ply, encoded, signature):
		return nil, nil
	case ch.shut != nil:
		return nil, ch.shut
	case ply != ch.line.Ply:
		return nil, refuse("WrongPly", ch.id, ch.line.Ply, ply)
	case ch.match.Over():
		return nil, refuse("IllegalMove", ch.id, "the game is over")
	case len(entry.Move) == 0:
		return nil, refuse("IllegalMove", ch.id, "a channel has no keep-alives")
	case uint64(entry.Left) > ch.left[seat]+ch.increment:
		return nil, refuse("BadLine", ch.id, fmt.Sprintf("the seat can have at most %d ms left, not %d", ch.left[seat]+ch.increment, entry.Left))
	case len(ch.moves)+ch.stateBytes+len(encoded) > maxBytes:
		return nil, api.Errorf(api.CodeLimit, "this node keeps at most %d bytes of a channel: play on on the chain", maxBytes)
	}
	line := ch.line.Then(entry)
	if !ch.signing().Moved(line).SignedBy(ch.seats[seat], signature) {
		return nil, refuse("NotSigned", ch.id, seat, ply)
	}

	before := ch.match.Position
	before.State = slices.Clone(before.State)
	err = ch.match.Play(entry.Move, 0)
	if failure := before.Vault.(*vault).failure; failure != nil {
		ch.box.mu.Lock()
		defer ch.box.mu.Unlock()
		ch.box.drop(ch) // Its position may rest on words that were never read.
		ch.match.Game, ch.moves, ch.notes = nil, nil, nil
		return nil, failure
	}
	if err != nil {
		return nil, refuse("IllegalMove", ch.id, err.Error())
	}
	move := api.ChannelMove{Ply: ply, Seat: int(seat), Entry: encoded, Signature: signature, Text: ch.match.Game.Format(before, entry.Move)}
	if narrator, ok := ch.match.Game.(game.Narrator); ok {
		move.Narration = narrator.Narrate(before, entry.Move, 0)
	}
	ch.keepState(before)
	ch.line, ch.left[seat], ch.movedAt, ch.moves = line, uint64(entry.Left), time.Now(), ch.moves.add(move)
	if line.Ply-ch.marks[1].Ply == noteLag {
		ch.marks = [2]mark{ch.marks[1], {line, len(ch.moves)}}
	}
	ch.notes = slices.DeleteFunc(ch.notes, func(n api.ChannelNote) bool { return n.Kind == api.NoteOffer && n.Seat != int(seat) })
	return []api.ChannelMove{move}, nil
}

func (ch *channel) has(ply uint32, entry, signature []byte) bool {
	for move := range ch.moves.all(ch.start.Ply) {
		if move.Ply == ply {
			return bytes.Equal(move.Entry, entry) && bytes.Equal(move.Signature, signature)
		}
	}
	return false
}

// note reports whether the note is good and new. It may be a few moves behind, since the two seats' messages cross.
func (ch *channel) note(n api.ChannelNote) (fresh bool, err error) {
	line := ch.line
	if n.Ply < line.Ply {
		line = ch.moves[ch.marks[0].at:].lineAt(ch.marks[0].Line, n.Ply)
	}
	statement, known := n.Statement(ch.signing(), line.Hash)
	older := slices.IndexFunc(ch.notes, func(o api.ChannelNote) bool { return o.Kind == n.Kind && o.Seat == n.Seat })
	switch {
	case !known || n.Seat < 0 || n.Seat > 1:
		return false, api.Errorf(api.CodeInvalidParams, "a note is from seat 0 or 1, its kind is one of %v, and only the last has a result", api.NoteKinds())
	case older >= 0 && bytes.Equal(ch.notes[older].Signature, n.Signature):
		return false, nil
	case ch.shut != nil:
		return false, ch.shut
	case n.Ply != line.Ply, older >= 0 && n.Ply < ch.notes[older].Ply, n.Kind == api.NoteOffer && ch.movedSince(n.Ply, 1-n.Seat):
		return false, refuse("WrongPly", ch.id, ch.line.Ply, n.Ply)
	case !statement.SignedBy(ch.seats[n.Seat], n.Signature):
		return false, refuse("NotSigned", ch.id, uint8(n.Seat), n.Ply)
	case older >= 0:
		ch.notes[older] = n
	default:
		ch.notes = append(ch.notes, n)
	}
	return true, nil
}

func (ch *channel) movedSince(ply uint32, seat int) bool {
	for move := range ch.moves[ch.marks[0].at:].all(ch.marks[0].Ply) {
		if move.Ply >= ply && move.Seat == seat {
			return true
		}
	}
	return false
}

func (ch *standing) describe(moves []api.ChannelMove, notes []api.ChannelNote) (*api.Channel, error) {
	engine, position := ch.match.Game, ch.match.Position
	described := &api.Channel{
		Moves: append([]api.ChannelMove{}, moves...), Notes: append([]api.ChannelNote{}, notes...), Open: ch.shut == nil,
		Ply: ch.line.Ply, Hash: ch.line.Hash, State: slices.Clone(position.State), LegalMoves: []hexutil.Bytes{},
	}
	if ch.codeSize > 0 {
		described.State = contract.Unpack(described.State)
	}
	if len(ch.moves) > 0 {
		described.Age = uint32(min(time.Since(ch.movedAt).Milliseconds(), math.MaxUint32))
	}
	switch {
	case ch.match.Over():
		described.Result = new(api.ResultOf(ch.match.Result))
	case described.Open:
		described.Turn, described.Result = new(int(position.Turn)), new(api.ResultIfLate(engine, position))
		described.LegalMoves = append(described.LegalMoves, lists.Map(engine.Legal(position), func(move []byte) hexutil.Bytes { return move })...)
	}
	view, err := engine.View(position)
	if err == nil {
		described.View, err = ch.view.With(view)
	}
	return described, err
}

func (ch *channel) size() int {
	const vaultWord = 80 // with its place in a map
	return overhead + cap(ch.moves) + ch.stateBytes + ch.codeSize + len(ch.match.Position.State) + vaultWord*len(ch.match.Position.Vault.(*vault).Written)
}

// vault is the app's on the chain, under what the channel's moves have written.
type vault struct {
	game.Overlay
	failure error
}

func (ch *channel) newVault(written map[uint8][32]byte) *vault {
	v := &vault{Overlay: game.Overlay{Written: written}}
	v.Under = func(index uint8) (word [32]byte) {
		if v.failure == nil {
			v.failure = ch.box.read(func(r precompile.Reader) error {
				word = r.VaultWord(ch.id, index)
				return nil
			})
		}
		return word
	}
	return v
}
