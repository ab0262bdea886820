package pig

import "github.com/parlor-chain/parlor/engines/game"

// Advise implements game.Advisor with Neller and Presser's rule, "keep pace
// and end race": go for the goal once anyone is near it, and until then hold
// at 21, or later when behind.
func (engine) Advise(p game.Position, _ uint64) []byte {
	const endRace, pace = 71, 21

	t, err := load(p)
	if err != nil || t.best() >= goal {
		return nil
	}
	own := int(t.scores[p.Turn])
	target := goal - own
	if t.best() < endRace {
		t.scores[p.Turn] = 0
		target = min(target, pace+(t.best()-own)/8)
	}
	if t.points >= target {
		return []byte{hold}
	}
	return []byte{roll}
}
