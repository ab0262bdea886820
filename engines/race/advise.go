package race

import "github.com/parlor-chain/parlor/engines/game"

// Advise implements game.Advisor. There is never a choice.
func (g engine) Advise(p game.Position, _ uint64) []byte {
	if legal := g.Legal(p); len(legal) > 0 {
		return legal[0]
	}
	return nil
}
