package precompile

import (
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/engines"
	"github.com/parlor-chain/parlor/engines/game"
	"github.com/parlor-chain/parlor/engines/holdem"
	"github.com/parlor-chain/parlor/fair/bets"
	"github.com/parlor-chain/parlor/fair/mines"
)

// kind is the life of one family of games: who may act, what each action does,
// and where the money goes. All kinds keep an app's head, terms and seats in
// the same words; its state, and the words from kindOffset on, are their own.
//
// The handlers have authorised the actor, loaded the app and checked its status.
type kind interface {
	// sound reports whether a loaded app is one that the other methods can
	// index by without doubt. Only a forged record is not.
	sound(a *app) bool
	open(c *call, o opening) error

	// On an open app.
	join(c *call, a *app) error
	leave(c *call, a *app) error

	// On an active app.
	// gasAhead is what a start pays for the kind's own work in resolve().
	gasAhead(a *app) uint64
	begin(c *call, a *app, first uint8)
	// since is the earliest ply that a move may be meant for.
	since(a *app, move []byte) uint32
	isOut(a *app, seat uint8) bool
	move(c *call, a *app, move []byte) error
	claim(c *call, a *app) error
	resign(c *call, a *app) error
	offerDraw(c *call, a *app) error

	// describe adds what only the kind knows: the pot, and how it was shared and why.
	describe(c *call, a *app, t terms, described *api.App) error
	// view is the position, to marshal to a JSON object. Consensus never calls it.
	view(c *call, a *app) (any, error)
	// legalMoves is asked only while somebody is on the clock.
	legalMoves(a *app) [][]byte
}

// kindOffset is the first of the 15 words after an app's terms that its kind may use.
const kindOffset = termsOffset + 1

// listing is what is fixed about a game.
type listing struct {
	kind   kind
	info   game.Info
	engine game.Game // nil unless the kind is engineKind
}

// listings holds every game by number. One that is not named here has an engine.
var listings = func() (table [256]*listing) {
	kinds := map[uint8]kind{
		bets.Dice: betKind{}, bets.Coinflip: betKind{}, bets.Roulette: betKind{}, mines.Game: minesKind{},
		holdem.Game: holdemKind{},
	}
	for _, info := range engines.Catalogue() {
		if engine := engines.ByNumber(info.Number); engine != nil {
			table[info.Number] = &listing{engineKind{}, info, engine}
		} else if kinds[info.Number] != nil {
			table[info.Number] = &listing{kinds[info.Number], info, nil}
		}
	}
	return table
}()

// engineKind is the games in which seats take turns for a pot, by a game.Game.
type engineKind struct{}

func (engineKind) sound(a *app) bool { return a.position(nil).Fits(&a.info) }

func (engineKind) since(a *app, _ []byte) uint32 { return a.ply }

func (engineKind) isOut(a *app, seat uint8) bool {
	eliminator, ok := a.engine.(game.Eliminator)
	return ok && eliminator.Out(a.position(nil), seat)
}
